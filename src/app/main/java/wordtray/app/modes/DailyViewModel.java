package wordtray.app.modes;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Notices;
import wordtray.app.common.Records;
import wordtray.app.common.Wish;
import wordtray.core.daily.DailyBoards;
import wordtray.data.store.DailyLog;
import wordtray.data.text.Wording;

/** The calendar of daily boards, and what can be done with the chosen day's. */
public final class DailyViewModel {
    private final ReadOnlyObjectWrapper<DailyLog.Calendar> calendar =
            new ReadOnlyObjectWrapper<>(new DailyLog.Calendar(Map.of()));
    private final ReadOnlyObjectWrapper<LocalDate> day;
    private final ObservableValue<Optional<DailyLog.Try>> attempt;
    private final LocalDate today;
    private final boolean familyFilter;
    private final Records records;
    private final Notices notices;
    private final Navigator navigator;

    public DailyViewModel(
            String language,
            LocalDate today,
            boolean familyFilter,
            Records records,
            Notices notices,
            Navigator navigator) {
        this.today = today;
        this.familyFilter = familyFilter;
        this.records = records;
        this.notices = notices;
        this.navigator = navigator;
        this.day = new ReadOnlyObjectWrapper<>(today);
        this.attempt = calendar.flatMap(_ -> day.map(this::attemptOn));
        records.ask(store -> store.daily(language).calendar(), calendar::set);
    }

    public ReadOnlyObjectProperty<DailyLog.Calendar> calendarProperty() {
        return calendar.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<LocalDate> dayProperty() {
        return day.getReadOnlyProperty();
    }

    public LocalDate today() {
        return today;
    }

    public ObservableValue<String> streak() {
        return calendar.map(days -> days.streak(today))
                .map(streak -> Messages.say("daily.streak", streak.current(), streak.longest()));
    }

    /** Days to come are kept for their day. */
    public boolean isOpen(LocalDate date) {
        return !date.isAfter(today) && (!date.isBefore(DailyBoards.FIRST_DAY) || date.equals(today));
    }

    public Optional<DailyLog.Try> attemptOn(LocalDate date) {
        return Optional.ofNullable(calendar.get().tries().get(date));
    }

    /** Chooses a day, or the nearest one that is open. */
    public void choose(LocalDate date) {
        if (date.isBefore(DailyBoards.FIRST_DAY) && isOpen(DailyBoards.FIRST_DAY)) {
            day.set(DailyBoards.FIRST_DAY);
        } else {
            day.set(isOpen(date) ? date : today);
        }
    }

    public ObservableValue<String> status() {
        return calendar.flatMap(_ -> day.map(this::statusOf));
    }

    public ObservableValue<Boolean> isScored() {
        return attempt.map(
                first -> first.filter(made -> made.score().isPresent()).isPresent());
    }

    public ObservableValue<String> action() {
        return attempt.map(
                first -> Messages.say(first.map(made -> made.score().isPresent() ? "review.again" : "home.continue")
                        .orElse("home.play")));
    }

    /** Takes up a try that was left, if it is still there. */
    public void start() {
        Runnable afresh = () -> navigator.play(new Wish.Daily(day.get()));
        attempt.getValue()
                .filter(made -> made.score().isEmpty())
                .ifPresentOrElse(
                        left -> records.ask(
                                store -> store.journal().resume(left.token()),
                                round -> round.ifPresentOrElse(navigator::resume, afresh),
                                afresh),
                        afresh);
    }

    public void review() {
        attempt.getValue()
                .ifPresent(made -> records.ask(
                        store -> store.history().open(made.token(), familyFilter),
                        round -> round.ifPresentOrElse(
                                navigator::review, () -> notices.inform(Messages.say("history.gone")))));
    }

    private String statusOf(LocalDate date) {
        String when = date.equals(today) ? Messages.say("daily.today") : Wording.date(date);
        return attemptOn(date)
                .map(made -> made.score().isPresent()
                        ? Messages.say("daily.scored", when, made.score().getAsInt())
                        : Messages.say("daily.begun", when))
                .orElse(Messages.say(date.equals(today) ? "daily.open" : "daily.missed", when));
    }
}
