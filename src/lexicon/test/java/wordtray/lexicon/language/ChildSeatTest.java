package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.players.Role;
import wordtray.core.rivals.Strength;
import wordtray.core.scoring.Scoring;
import wordtray.core.scoring.Standing;

/** The Beginner stands in for a seven-year-old, against two stronger rivals who stand in for adults. */
class ChildSeatTest {
    private static final int BOARDS = 200;

    @ParameterizedTest
    @CsvSource({"CANCEL, false, 0, 2", "CANCEL, true, 35, 75", "EVERY_WORD, true, 10, 40"})
    void theRuleGivesAChildARealChance(Scoring scoring, boolean child, int leastPercent, int mostPercent) {
        Dealer dealer = new Dealer(Language.english(), Bundled.list("en"), new SeededRandom(1), false);
        int wins = 0;
        for (int board = 0; board < BOARDS; board++) {
            Game game = dealer.shake(GameOptions.classic(Language.english()));
            List<Participant> table = Stream.of(Strength.BEGINNER, Strength.CASUAL, Strength.KEEN)
                    .map(strength -> dealer.play(
                                    new Participant(
                                            Nametag.of(RivalId.first(strength)),
                                            Input.COMPUTER,
                                            0,
                                            Role.USUAL.asChild(child && strength == Strength.BEGINNER),
                                            List.of()),
                                    strength,
                                    game)
                            .until(Duration.ofMinutes(3)))
                    .toList();
            wins += Standing.of(table, scoring).getFirst().place() == 1 ? 1 : 0;
        }

        assertThat(100 * wins / BOARDS).isBetween(leastPercent, mostPercent);
    }
}
