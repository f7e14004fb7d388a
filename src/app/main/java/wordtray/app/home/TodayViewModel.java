package wordtray.app.home;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.controls.Tile.Caption;
import wordtray.app.tasks.Tasks;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.mode.Practice;
import wordtray.core.players.FriendId;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Player;
import wordtray.core.rivals.Ladder;
import wordtray.core.rivals.Level;
import wordtray.core.rivals.Strength;
import wordtray.core.scoring.HeadToHead;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.history.ResultService;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** What Home says of the player today: their level, the daily board, the next rival and the words that are due. */
public final class TodayViewModel {
    private static final int WEEK = 7;

    /** A day of the last week, and whether it is part of a streak. */
    public record Day(LocalDate date, boolean played) {}

    private final StringProperty level;
    private final ObjectProperty<List<Level>> recent = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Day>> week = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Strength> nextRival = new SimpleObjectProperty<>(Strength.BEGINNER);
    private final ObjectProperty<Caption> daily = new SimpleObjectProperty<>(Caption.NONE);
    private final ObjectProperty<Caption> together = new SimpleObjectProperty<>(Caption.NONE);
    private final ObjectProperty<Caption> rivals = new SimpleObjectProperty<>(Caption.NONE);
    private final ObjectProperty<Caption> practice = new SimpleObjectProperty<>(Caption.NONE);
    private final Player player;
    private final Language language;
    private final DailyService dailies;
    private final ResultService results;
    private final DealService dealing;
    private final Tasks tasks;
    private final Messages messages;
    private LocalDate today = LocalDate.EPOCH;

    public TodayViewModel(
            Player player,
            Language language,
            DailyService dailies,
            ResultService results,
            DealService dealing,
            Tasks tasks,
            Messages messages) {
        this.player = player;
        this.language = language;
        this.dailies = dailies;
        this.tasks = tasks;
        this.messages = messages;
        this.level = new SimpleStringProperty("");
        this.results = results;
        this.dealing = dealing;
    }

    /** Reads what it shows. The parts take turns, which leaves a processor for the window. */
    public void load() {
        checkDate();
        tasks.run(results::headToHead, records -> {
            showRecords(records);
            tasks.run(results::recentLadders, ladders -> {
                showLevel(ladders);
                tasks.run(dealing::dueForPractice, this::showDue);
            });
        });
    }

    public String getGreeting() {
        return player.name().isEmpty() ? messages.get("home.ready") : messages.get("home.ready.named", player.name());
    }

    public ObservableValue<String> levelProperty() {
        return level;
    }

    public String getLevel() {
        return level.getValue();
    }

    /** The levels of the latest rounds, oldest first. */
    public ObservableValue<List<Level>> recent() {
        return recent;
    }

    /** It ends today. */
    public ObservableValue<List<Day>> week() {
        return week;
    }

    public ObservableValue<Strength> nextRival() {
        return nextRival;
    }

    public ObservableValue<Caption> daily() {
        return daily;
    }

    public ObservableValue<Caption> together() {
        return together;
    }

    public ObservableValue<Caption> rivals() {
        return rivals;
    }

    public ObservableValue<Caption> practice() {
        return practice;
    }

    /** Notices that midnight has passed. */
    public void checkDate() {
        if (!dailies.today().equals(today)) {
            today = dailies.today();
            tasks.run(() -> dailies.calendar(language), this::showDaily);
        }
    }

    private void showLevel(List<Ladder> ladders) {
        recent.set(ladders.stream().map(Ladder::level).toList());
        if (ladders.isEmpty() || player.child()) {
            level.set(messages.get(player.child() ? "home.child" : "home.tagline"));
            return;
        }
        Ladder usual = Ladder.meanOf(ladders);
        level.set(usual.next()
                .map(next -> messages.get(
                        usual.level() == Level.NONE ? "home.level.none" : "home.level",
                        messages.results().level(usual.level()),
                        usual.shortfall(),
                        messages.games().strength(next.rival())))
                .orElse(messages.get("home.level.top")));
    }

    private void showDaily(DailyCalendar calendar) {
        week.set(today.minusDays(WEEK - 1)
                .datesUntil(today.plusDays(1))
                .map(date -> new Day(date, calendar.isInStreak(date)))
                .toList());
        int streak = calendar.streak(today).current();
        daily.set(new Caption(
                calendar.tryOn(today)
                        .map(made -> made.score().isPresent()
                                ? messages.get("home.daily.scored", made.score().getAsInt())
                                : messages.get("home.daily.begun"))
                        .orElse(messages.get("daily.open")),
                streak == 0 ? messages.get("home.daily.start") : messages.get("daily.days", streak)));
    }

    private void showRecords(Map<ParticipantId, HeadToHead> records) {
        Optional<Strength> next = HeadToHead.nextToBeat(records);
        nextRival.set(next.orElse(Strength.MASTER));
        rivals.set(new Caption(
                next.map(rival -> messages.get(
                                "home.rivals.next", messages.games().strength(rival)))
                        .orElse(messages.get("home.rivals.all")),
                messages.results().record(HeadToHead.against(nextRival.get(), records))));
        together.set(new Caption(
                messages.get("home.together"),
                records.entrySet().stream()
                        .filter(record -> record.getKey() instanceof FriendId)
                        .max(Comparator.comparingInt(record -> record.getValue().played()))
                        .map(record -> messages.get(
                                "home.together.record",
                                messages.games().name(record.getKey()),
                                record.getValue().won(),
                                record.getValue().lost()))
                        .orElse(messages.get("home.together.seats"))));
    }

    private void showDue(int words) {
        practice.set(new Caption(
                messages.get("home.practice"),
                words < Practice.PROMISED
                        ? messages.get("home.practice.few", words, Practice.PROMISED)
                        : messages.get("home.practice.due", words)));
    }
}
