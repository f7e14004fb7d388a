package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.daily.Streak;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Daily;
import wordtray.core.mode.Round;
import wordtray.core.mode.Unranked;
import wordtray.core.puzzle.Hints;
import wordtray.service.round.LiveRound;

class DailyTest extends ServicesFixture {
    private Round deal(LocalDate day) {
        return services.rounds().deal(new Daily(day));
    }

    private Streak streak() {
        return services.daily().calendar(ENGLISH).streak(services.daily().today());
    }

    @Test
    void onlyTheFirstTryRanksInAnyCopyEvenAfterTheHistoryIsDeleted() {
        Round first = deal(TODAY);
        Round second = anotherCopy().rounds().deal(new Daily(TODAY));
        play(first).finish();
        services.history().deleteAll();

        assertThat(Ranking.of(first).whyNot()).isEmpty();
        assertThat(Ranking.of(second).whyNot()).hasValue(new Unranked(Daily.LATER_TRY.label()));
        assertThat(Ranking.of(deal(TODAY)).whyNot()).hasValue(new Unranked(Daily.LATER_TRY.label()));
        assertThat(streak()).isEqualTo(new Streak(1, 1));
    }

    @Test
    void aPastDayIsMarkedButNeitherRanksNorMendsAStreak() {
        Round late = play(deal(TODAY.minusDays(1))).finish();

        assertThat(Ranking.of(late).whyNot()).hasValue(new Unranked(Daily.LATER_TRY.label()));
        assertThat(services.daily().calendar(ENGLISH).tries()).containsOnlyKeys(TODAY.minusDays(1));
        assertThat(streak()).isEqualTo(new Streak(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"11, 1", "12, 1", "13, 0", "48, 0"})
    void aFirstTryIsPartOfAStreakIfItEndsWithinAnHourOfItsDay(int hoursAfterNoon, int longest) {
        LiveRound round = play(deal(TODAY));
        now = now.plus(Duration.ofHours(hoursAfterNoon));
        round.finish();

        assertThat(streak().longest()).isEqualTo(longest);
    }

    @Test
    void aTryThatIsDiscardedAndPlayedTomorrowIsLate() {
        services.rounds().discard(play(deal(TODAY)).snapshot().token());
        now = now.plus(Duration.ofDays(1));
        play(deal(TODAY)).finish();

        assertThat(streak()).isEqualTo(new Streak(0, 0));
    }

    @Test
    void aRoundIsTakenUpWithItsDayAndItsHints() {
        LiveRound round = play(deal(TODAY));
        round.takeHint("plane");
        restart();

        Round again = services.rounds().unfinished().getFirst();

        assertThat(again.mode()).isEqualTo(new Daily(TODAY, true));
        assertThat(again.hints()).isEqualTo(round.snapshot().hints()).isNotEqualTo(Hints.NONE);
        assertThat(Ranking.of(again).whyNot()).hasValue(Unranked.HINTS);
    }
}
