package wordtray.app.daily;

import java.time.LocalDate;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.game.DailyBoards;
import wordtray.core.mode.Daily;
import wordtray.core.mode.DailyPuzzle;
import wordtray.core.puzzle.PuzzleMark;
import wordtray.lexicon.language.Language;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** The calendar of daily boards, and what can be done with the chosen day's. */
public final class DailyViewModel {
    /** The tries so far, as of some day. */
    public record Days(DailyCalendar calendar, LocalDate today) {}

    private final ReadOnlyObjectWrapper<Days> days;
    private final ReadOnlyObjectWrapper<LocalDate> day;
    private final ObservableValue<String> action;
    private final ObservableValue<String> puzzleAction;
    private final ObservableValue<Boolean> scored;

    private final DailyService daily;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    public DailyViewModel(
            Language language,
            DailyService daily,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.daily = daily;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        this.days = new ReadOnlyObjectWrapper<>(new Days(DailyCalendar.EMPTY, daily.today()));
        this.day = new ReadOnlyObjectWrapper<>(days.get().today());
        ObservableValue<Optional<DailyCalendar.Try>> chosen = days.flatMap(now -> day.map(now.calendar()::tryOn));
        this.scored = chosen.map(
                first -> first.filter(made -> made.score().isPresent()).isPresent());
        this.action = chosen.map(
                first -> messages.get(first.map(made -> made.score().isPresent() ? "review.again" : "home.continue")
                        .orElse("daily.sprint")));
        this.puzzleAction = days.flatMap(now -> day.map(now.calendar()::puzzleOn))
                .map(mark -> messages.get(
                        mark.isComplete() ? "puzzle.allWords" : mark.isBegun() ? "sealed.keep" : "daily.puzzle"));
        tasks.run(() -> daily.calendar(language), calendar -> days.set(new Days(calendar, today())));
    }

    public ReadOnlyObjectProperty<Days> daysProperty() {
        return days.getReadOnlyProperty();
    }

    /** The chosen day. */
    public ReadOnlyObjectProperty<LocalDate> dayProperty() {
        return day.getReadOnlyProperty();
    }

    public LocalDate today() {
        return days.get().today();
    }

    @Bound
    public ObservableValue<String> streak() {
        return days.map(now -> now.calendar().streak(now.today()))
                .map(run -> messages.get("daily.streak", run.current(), run.longest()));
    }

    @Bound
    public ObservableValue<String> status() {
        return days.flatMap(_ -> day.map(this::statusOf));
    }

    @Bound
    public ObservableValue<String> action() {
        return action;
    }

    public ObservableValue<String> puzzleAction() {
        return puzzleAction;
    }

    public PuzzleMark puzzleOn(LocalDate date) {
        return days.get().calendar().puzzleOn(date);
    }

    public boolean isInStreak(LocalDate date) {
        return days.get().calendar().isInStreak(date);
    }

    /** A puzzle that has been solved shows its words, unless its round has been deleted. */
    @Bound
    public void openPuzzle() {
        checkDate();
        Runnable play = () -> navigator.play(new DailyPuzzle(day.get()));
        PuzzleMark mark = puzzleOn(day.get());
        if (mark.isComplete() && mark.found() == mark.words()) {
            navigator.review(mark.token(), play);
        } else {
            play.run();
        }
    }

    @Bound
    public ObservableValue<Boolean> scored() {
        return scored;
    }

    /** Notices that midnight has passed. A choice of today moves on with it. */
    public void checkDate() {
        LocalDate before = today();
        LocalDate now = daily.today();
        if (!now.equals(before)) {
            days.set(new Days(days.get().calendar(), now));
            choose(day.get().equals(before) ? now : day.get());
        }
    }

    /** Days to come are kept for their day. */
    public boolean isOpen(LocalDate date) {
        return !date.isAfter(today()) && (!date.isBefore(DailyBoards.FIRST_DAY) || date.equals(today()));
    }

    public Optional<DailyCalendar.Try> tryOn(LocalDate date) {
        return days.get().calendar().tryOn(date);
    }

    /** Chooses a day, or the nearest one that is open. */
    public void choose(LocalDate date) {
        if (date.isBefore(DailyBoards.FIRST_DAY) && isOpen(DailyBoards.FIRST_DAY)) {
            day.set(DailyBoards.FIRST_DAY);
        } else {
            day.set(isOpen(date) ? date : today());
        }
    }

    /** Takes up a try that was left, if it is still there. */
    @Bound
    public void start() {
        checkDate();
        Daily mode = new Daily(day.get());
        Runnable afresh = () -> navigator.play(mode);
        tryOn(mode.day())
                .filter(made -> made.score().isEmpty())
                .ifPresentOrElse(left -> navigator.resume(left.token(), afresh), afresh);
    }

    @Bound
    public void review() {
        tryOn(day.get())
                .ifPresent(made -> navigator.review(made.token(), () -> notices.inform(messages.get("history.gone"))));
    }

    private String statusOf(LocalDate date) {
        String when = date.equals(today()) ? messages.get("daily.today") : messages.date(date);
        PuzzleMark puzzle = puzzleOn(date);
        if (puzzle.isBegun()) {
            return messages.get(
                    "round.verdict.spoken", when, messages.get("progress.plain", puzzle.found(), puzzle.words()));
        }
        return tryOn(date)
                .map(made -> made.score().isPresent()
                        ? messages.get("daily.scored", when, made.score().getAsInt())
                        : messages.get("daily.begun", when))
                .orElse(date.equals(today()) ? messages.get("daily.open") : messages.get("daily.missed", when));
    }
}
