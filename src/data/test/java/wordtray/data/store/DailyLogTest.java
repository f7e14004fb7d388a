package wordtray.data.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import wordtray.core.coach.Hints;
import wordtray.core.contest.Strength;
import wordtray.core.daily.Streak;
import wordtray.core.dice.SeededRandom;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;

class DailyLogTest extends StoreFixture {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 1);
    private static final Dealer DEALER =
            new Dealer(ENGLISH, WordList.bundled(ENGLISH), new SeededRandom(1), Origin.SHAKEN);

    private PlayedRound begin(Store copy, LocalDate day) {
        return copy.daily("en").begin(DEALER.daily(day, true), TODAY);
    }

    @Test
    void onlyTheFirstTryRanksInAnyCopyEvenAfterTheHistoryIsDeleted() {
        PlayedRound first = begin(store, TODAY);
        PlayedRound second = begin(anotherCopy(), TODAY);
        store.journal().finish(first);
        store.history().deleteAll();

        assertThat(first.whyUnranked()).isEmpty();
        assertThat(second.whyUnranked()).hasValue("Only a first try on the day ranks");
        assertThat(begin(store, TODAY).whyUnranked()).isPresent();
        assertThat(store.daily("en").calendar().streak(TODAY)).isEqualTo(new Streak(1, 1));
    }

    @Test
    void aPastDayIsMarkedButNeitherRanksNorMendsAStreak() {
        PlayedRound late = begin(store, TODAY.minusDays(1));
        store.journal().finish(late);

        DailyLog.Calendar calendar = store.daily("en").calendar();

        assertThat(late.whyUnranked()).isPresent();
        assertThat(calendar.tries()).containsOnlyKeys(TODAY.minusDays(1));
        assertThat(calendar.streak(TODAY)).isEqualTo(new Streak(0, 0));
    }

    @Test
    void aRoundIsTakenUpWithItsDayItsRivalsAndItsHints() {
        Game game = DEALER.against(List.of(Strength.KEEN, Strength.KEEN), DEALER.daily(TODAY, true));
        PlayedRound begun = store.daily("en").begin(game, TODAY);
        PlayedRound hinted = begun.withHints(Hints.NONE.ask(begun.scorecard()));
        store.journal().save(hinted);
        store.close();

        PlayedRound again = anotherCopy().journal().unfinished().orElseThrow();

        assertThat(again.game().day()).hasValue(TODAY);
        assertThat(again.game().opponents()).isEqualTo(game.opponents()).hasSize(2);
        assertThat(again.hints()).isEqualTo(hinted.hints());
        assertThat(again.whyUnranked()).hasValue("A round with hints does not rank");
    }
}
