package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.game.Game;
import wordtray.core.game.Targets;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Practice;
import wordtray.core.mode.Replay;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.input.PlayerName;

class HighScoresTest extends ServicesFixture {
    @Test
    void keepsTheThreeBestAndGivesTiesToTheEarlier() {
        List<Long> tokens = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (String words : List.of("ant", "trench", "panel", "panel ant", "panel")) {
            Round round = finish(words.split(" "));
            tokens.add(round.token());
            places.add(services.scores()
                    .tableOf(round)
                    .orElseThrow()
                    .placeOf(round.token())
                    .orElse(0));
        }

        assertThat(places).containsExactly(1, 1, 2, 2, 0);
        assertThat(anotherCopy().scores().tables().getFirst().scores())
                .extracting(ScoreTable.HighScore::token)
                .containsExactly(tokens.get(1), tokens.get(3), tokens.get(2));
    }

    @Test
    void ranksOnlyLikeWithLike() {
        Stream.of(
                        CLASSIC,
                        CLASSIC.withFamilyFilter(false),
                        CLASSIC.withClock(ClockRule.fixed(Duration.ofMinutes(1))),
                        CLASSIC.withRules(RuleSet.OFFICIAL),
                        CLASSIC.withRules(RuleSet.HOUSE.withMinLength(4)),
                        CLASSIC.withDice(ENGLISH.dice("vintage")))
                .forEach(options -> finish(game(options), "panel"));

        assertThat(services.scores().tables())
                .extracting(table -> table.scores().size())
                .containsExactly(1, 1, 1, 1, 2);
    }

    @Test
    void noScoreAndKnownBoardsDoNotRank() {
        Game game = game(CLASSIC);
        finish("yath");
        finish(new Game(game.kind(), game.words(), game.solved(), List.of(), true, Targets.NONE, Set.of()), "trench");
        Stream.of(new Chosen(BOARD), new Replay(game), new Shared(game.code()), new Practice(), party())
                .forEach(mode -> play(dealt(mode, game), "trench").finish());

        assertThat(services.scores().tables()).isEmpty();
        assertThat(services.history().count()).isEqualTo(7);
    }

    @Test
    void aNewScoreIsStoredUnderTheLastName() {
        services.scores().name(finish("ant"), new PlayerName("Rob'); DROP TABLE round;--"));

        assertThat(scoresBeside(finish("trench")))
                .extracting(ScoreTable.HighScore::name)
                .hasSize(2)
                .containsOnly("Rob'); DROP TABLE round;--");
    }
}
