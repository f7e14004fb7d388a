package wordtray.app.home;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Tasks;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.service.players.PlayerService;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** Who is playing, and how each player stands on today's board. */
public final class HouseholdViewModel {
    public record Row(Player player, String name, String today, boolean playing) {}

    private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>();
    private final PlayerService players;
    private final Messages messages;
    private final Navigator navigator;

    public HouseholdViewModel(
            PlayerService players, DailyService daily, Tasks tasks, Messages messages, Navigator navigator) {
        this.players = players;
        this.messages = messages;
        this.navigator = navigator;
        show(Map.of());
        if (hasSeveral()) {
            tasks.run(daily::triesToday, this::show);
        }
    }

    /** Someone who plays alone has nobody to choose from. */
    public boolean hasSeveral() {
        return players.all().size() > 1;
    }

    public ObservableValue<List<Row>> rows() {
        return rows;
    }

    public void choose(Player player) {
        players.choose(player);
        navigator.go(Destination.HOME);
    }

    public void edit() {
        navigator.go(Destination.PLAYERS);
    }

    private void show(Map<PlayerId, DailyCalendar.Try> tries) {
        rows.set(players.all().stream()
                .map(player -> new Row(
                        player,
                        messages.games().name(player),
                        Optional.ofNullable(tries.get(player.id()))
                                .map(this::describe)
                                .orElseGet(() -> messages.get("household.waiting")),
                        player.equals(players.current())))
                .toList());
    }

    private String describe(DailyCalendar.Try made) {
        return made.score().isPresent()
                ? messages.get("progress.points", made.score().getAsInt())
                : messages.get("household.begun");
    }
}
