package wordtray.data.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.data.language.Language;

class DealerTest {
    private static final Language ENGLISH = Language.english();
    private static final WordList WORDS = WordList.bundled(ENGLISH);
    private static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);

    @Test
    void shakesFairBoards() {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), Origin.SHAKEN);

        assertThat(Stream.generate(() -> dealer.shake(CLASSIC)).limit(50)).allSatisfy(game -> {
            assertThat(game.origin()).isEqualTo(Origin.SHAKEN);
            assertThat(new Scorecard(game.puzzle(), List.of()).everydayPossible())
                    .isGreaterThanOrEqualTo(20);
        });
    }

    @Test
    void aKindOfGameIsNamedByWhatDiffersFromClassic() {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), Origin.SHAKEN);
        GameOptions other = CLASSIC.withDice(ENGLISH.dice("vintage"))
                .withRules(RuleSet.OFFICIAL.withMinLength(4))
                .withClock(ClockRule.fixed(Duration.ofSeconds(90)));

        assertThat(dealer.kind(CLASSIC).title()).isEqualTo("Classic 4×4 · English");
        assertThat(dealer.kind(other).title())
                .isEqualTo("Custom 4×4 · English · vintage dice · 1:30 · official rules · 4+ letters");
    }
}
