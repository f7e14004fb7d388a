package wordtray.app.progress;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Tasks;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.ProgressPoint;
import wordtray.core.history.ScoreTable;
import wordtray.service.history.ScoreService;
import wordtray.service.history.StatisticsService;
import wordtray.text.Messages;

/** High scores, progress and habits in one kind of game at a time. The charts are quicker, so they come first. */
public final class ProgressViewModel {
    private final ObservableList<GameKind> kinds = FXCollections.observableArrayList();
    private final ObjectProperty<GameKind> kind = new SimpleObjectProperty<>();
    private final ObservableValue<Boolean> chosen = kind.isNotNull();
    private final ReadOnlyObjectWrapper<List<ProgressPoint>> progress = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Habits> habits = new ReadOnlyObjectWrapper<>(Habits.of(List.of()));
    private final ObjectProperty<List<ScoreTable>> tables = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final ObservableValue<String> shareTitle;
    private final ObservableValue<String> missedTitle;

    private final Messages messages;
    private final Navigator navigator;

    public ProgressViewModel(
            StatisticsService statistics, ScoreService scores, Tasks tasks, Messages messages, Navigator navigator) {
        this.messages = messages;
        this.navigator = navigator;

        ObservableValue<String> tiers = kind.map(now -> now.hasTiers() ? "" : ".plain");
        this.shareTitle = tiers.map(suffix -> messages.get("progress.share" + suffix));
        this.missedTitle = tiers.map(suffix -> messages.get("progress.missed" + suffix));
        LatestTask charts = new LatestTask(tasks);
        LatestTask lists = new LatestTask(tasks);
        kind.subscribe((_, now) -> {
            charts.run(() -> statistics.progress(now), progress::set);
            lists.run(() -> statistics.habits(now), habits::set);
        });
        tasks.run(scores::tables, tables::set);
        tasks.run(statistics::kinds, played -> {
            kinds.setAll(played);
            empty.set(played.isEmpty());
            played.stream().findFirst().ifPresent(kind::set);
        });
    }

    public ObservableList<GameKind> kinds() {
        return kinds;
    }

    /** Null until one has been read. */
    public ObjectProperty<GameKind> kindProperty() {
        return kind;
    }

    public ReadOnlyObjectProperty<List<ProgressPoint>> progressProperty() {
        return progress.getReadOnlyProperty();
    }

    /** The high scores of the chosen kind, whose places may all be open. */
    public ObservableValue<Optional<ScoreTable>> scores() {
        return tables.flatMap(all -> kind.map(now -> all.stream()
                        .filter(table -> table.kind().equals(now))
                        .findFirst()
                        .or(() -> Optional.of(new ScoreTable(now, List.of())))))
                .orElse(Optional.empty());
    }

    public ReadOnlyObjectProperty<Habits> habitsProperty() {
        return habits.getReadOnlyProperty();
    }

    @Bound
    public ObservableValue<Boolean> chosen() {
        return chosen;
    }

    @Bound
    public ObservableValue<Boolean> empty() {
        return empty;
    }

    @Bound
    public ObservableValue<String> count() {
        return progress.map(points -> points.isEmpty()
                ? ""
                : messages.get("history.count", points.getLast().round()));
    }

    @Bound
    public ObservableValue<String> shareTitle() {
        return shareTitle;
    }

    @Bound
    public ObservableValue<String> missedTitle() {
        return missedTitle;
    }

    @Bound
    public String recent() {
        return messages.get("progress.recent", StatisticsService.RECENT);
    }

    @Bound
    public void play() {
        navigator.play();
    }
}
