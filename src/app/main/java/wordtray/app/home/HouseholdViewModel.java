package wordtray.app.home;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Tasks;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.puzzle.PuzzleMark;
import wordtray.service.players.PlayerService;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** Who is playing, and how each player stands on today's board. It gives away no word. */
public final class HouseholdViewModel {
    /** One player's day: the puzzle's words that they have, or else the points of their sprint. */
    public record Row(Player player, String name, String today, PuzzleMark puzzle) {}

    private final ObjectProperty<Map<PlayerId, DailyCalendar>> calendars = new SimpleObjectProperty<>(Map.of());
    private final PlayerService players;
    private final DailyService daily;
    private final Tasks tasks;
    private final Messages messages;
    private final Navigator navigator;
    private LocalDate today;

    public HouseholdViewModel(
            PlayerService players, DailyService daily, Tasks tasks, Messages messages, Navigator navigator) {
        this.players = players;
        this.daily = daily;
        this.tasks = tasks;
        this.messages = messages;
        this.navigator = navigator;
        this.today = daily.today();
    }

    /** Someone who plays alone has nobody to choose from. */
    public List<Player> choices() {
        return players.all().size() > 1 ? players.all() : List.of();
    }

    public boolean isPlaying(Player player) {
        return player.equals(players.current());
    }

    public ObservableValue<List<Row>> rows() {
        return calendars.map(all -> players.all().stream()
                .map(player -> row(player, all.getOrDefault(player.id(), DailyCalendar.EMPTY)))
                .toList());
    }

    /** The current player's. */
    public ObservableValue<DailyCalendar> calendar() {
        return calendars.map(all -> all.getOrDefault(players.current().id(), DailyCalendar.EMPTY));
    }

    public LocalDate today() {
        return today;
    }

    /** Reads everyone's days. */
    public void load() {
        tasks.run(daily::calendars, read -> {
            calendars.set(Map.of());
            calendars.set(read);
        });
    }

    /** Notices that midnight has passed. */
    public void checkDate() {
        if (!daily.today().equals(today)) {
            today = daily.today();
            load();
        }
    }

    public void choose(Player player) {
        players.choose(player);
        navigator.go(Destination.HOME);
    }

    private Row row(Player player, DailyCalendar calendar) {
        PuzzleMark puzzle = calendar.puzzleOn(today);
        String sprint = calendar.tryOn(today)
                .map(made -> made.score().isPresent()
                        ? messages.get("progress.points", made.score().getAsInt())
                        : messages.get("household.begun"))
                .orElse(messages.get("household.waiting"));
        String standing = puzzle.isBegun() ? messages.get("progress.plain", puzzle.found(), puzzle.words()) : sprint;
        return new Row(
                player,
                choices().isEmpty()
                        ? messages.get("player.you")
                        : messages.games().name(player),
                standing,
                puzzle);
    }
}
