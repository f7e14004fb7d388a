package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.rules.Verdict;
import wordtray.service.round.LiveRound;

/** Going on with today's daily board after its three minutes. */
class OvertimeTest extends ServicesFixture {
    private Round daily() {
        return play(services.rounds().deal(new Daily(TODAY)), "plane").finish();
    }

    private LiveRound goOn(Round daily, String... words) {
        LiveRound overtime = services.rounds().overtime(daily);
        overtime.resume();
        overtime.enter(List.of(words));
        overtime.pause();
        return overtime;
    }

    @Test
    void itKeepsItsWordsAllDayAndLeavesTheRankedScoreAlone() {
        Round daily = daily();
        goOn(daily, "hair", "plane");
        restart();
        Round whole = goOn(daily, "pool").finish();

        assertThat(whole.entries())
                .map(entry -> entry.ruling().verdict())
                .startsWith(Verdict.ACCEPTED, Verdict.ACCEPTED, Verdict.DUPLICATE)
                .hasSize(4);
        assertThat(whole.ladder()).isEmpty();
        assertThat(services.daily().calendar(ENGLISH).tryOn(TODAY).orElseThrow().score())
                .hasValue(2);
        assertThat(services.scores().tables())
                .flatMap(ScoreTable::scores)
                .map(ScoreTable.HighScore::score)
                .containsExactly(2);
        assertThat(services.statistics().career().rounds()).isEqualTo(1);
        assertThat(services.daily().isRevealed(daily)).isTrue();
    }

    @Test
    void nothingGivesAwayTheMissedWordsUntilTheyAreAskedFor() {
        Round daily = daily();

        assertThat(services.daily().seals(daily)).isTrue();
        assertThat(services.daily().isRevealed(daily)).isFalse();
        assertThat(services.words().due("en")).isEmpty();
        assertThat(services.statistics().habits(daily.game().kind()).missedWords())
                .isEmpty();

        services.rounds().reveal(daily);
        daily();

        assertThat(services.daily().isRevealed(daily)).isTrue();
        assertThat(services.words().due("en")).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"hair, 2", "'', 1"})
    void askingForTheWordsEndsItAndKeepsAnyThatWereFound(String word, int rounds) {
        Round daily = daily();
        goOn(daily, word);
        services.rounds().reveal(daily);

        assertThat(services.rounds().unfinished()).isEmpty();
        assertThat(services.history().count()).isEqualTo(rounds);
    }

    @Test
    void itEndsWithItsDay() {
        Round daily = daily();
        goOn(daily, "hair");
        now = now.plus(Duration.ofDays(1));
        restart();

        assertThat(services.rounds().unfinished()).isEmpty();
        assertThat(services.daily().seals(daily)).isFalse();
        services.rounds().deal(new Solo());
        assertThat(history().getFirst().foundWords()).containsExactly("hair", "plane");
    }
}
