package wordtray.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.data.game.Origin;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;

class HighScoresTest extends StoreFixture {

    @Test
    void keepsTheThreeBestAndGivesTiesToTheEarlier() {
        List<PlayedRound> rounds =
                List.of(round("ant"), round("trench"), round("panel"), round("panel", "ant"), round("panel"));

        assertThat(rounds.stream()
                        .map(round ->
                                store.journal().finish(round).placeOf(round).orElse(0)))
                .containsExactly(1, 1, 2, 2, 0);
        assertThat(anotherCopy().scores().tables().getFirst().scores())
                .extracting(ScoreTable.HighScore::token)
                .containsExactly(
                        rounds.get(1).token(),
                        rounds.get(3).token(),
                        rounds.get(2).token());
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
                .forEach(options -> store.journal().finish(round(options, Origin.SHAKEN, "panel")));

        assertThat(store.scores().tables())
                .extracting(table -> table.scores().size())
                .containsExactly(1, 1, 1, 1, 2);
    }

    @Test
    void noScoreAndKnownBoardsDoNotRank() {
        store.journal().finish(round("yath"));
        Stream.of(Origin.CHOSEN, Origin.SEEDED, Origin.REPLAYED)
                .forEach(origin -> store.journal().finish(round(CLASSIC, origin, "trench")));

        assertThat(store.scores().tables()).isEmpty();
        assertThat(store.history().count()).isEqualTo(4);
    }

    @Test
    void aNewScoreIsStoredUnderTheLastName() {
        PlayedRound first = round("ant");
        store.journal().finish(first);
        store.scores().name(first, new PlayerName("Rob'); DROP TABLE round;--"));

        assertThat(store.journal().finish(round("trench")).scores())
                .extracting(ScoreTable.HighScore::name)
                .hasSize(2)
                .containsOnly("Rob'); DROP TABLE round;--");
    }

    @Test
    void namesAreFortyCharactersOfAnyScriptWithNoControls() {
        assertThat(new PlayerName(" " + "😀".repeat(40)).text()).isEqualTo("😀".repeat(40));
        assertThat(new PlayerName("Zoe\u0308").text()).isEqualTo("Zoë");
        Stream.of("x".repeat(41), "a\tb", "\u001B[31m", "a\u202Eb")
                .forEach(name -> assertThatThrownBy(() -> new PlayerName(name)).isInstanceOf(InputException.class));
    }
}
