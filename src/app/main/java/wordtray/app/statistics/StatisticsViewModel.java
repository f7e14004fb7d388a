package wordtray.app.statistics;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Records;
import wordtray.core.coach.Habits;
import wordtray.data.store.Statistics;

/** Progress and habits in one kind of game at a time. The charts are read first, since they are quicker. */
public final class StatisticsViewModel {
    private final ObservableList<Statistics.Kind> kinds = FXCollections.observableArrayList();
    private final ObjectProperty<Statistics.Kind> kind = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<List<Statistics.Point>> progress = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Habits> habits = new ReadOnlyObjectWrapper<>(Habits.of(List.of()));
    private final ReadOnlyBooleanWrapper empty = new ReadOnlyBooleanWrapper();
    private final Navigator navigator;

    public StatisticsViewModel(Records records, Navigator navigator) {
        this.navigator = navigator;
        kind.subscribe((before, chosen) -> {
            if (before != null) {
                read(_ -> Optional.of(chosen), records);
            }
        });
        records.ask(store -> store.statistics().kinds(), played -> {
            kinds.setAll(played);
            empty.set(played.isEmpty());
            played.stream().findFirst().ifPresent(kind::set);
        });
        // The first kind is read while the screen is being built, without waiting to hear which it is.
        read(statistics -> statistics.kinds().stream().findFirst(), records);
    }

    public ObservableList<Statistics.Kind> kinds() {
        return kinds;
    }

    /** Null until one has been read. */
    public ObjectProperty<Statistics.Kind> kindProperty() {
        return kind;
    }

    public ReadOnlyObjectProperty<List<Statistics.Point>> progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Habits> habitsProperty() {
        return habits.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty emptyProperty() {
        return empty.getReadOnlyProperty();
    }

    public ObservableValue<String> count() {
        return progress.map(points -> points.isEmpty()
                ? ""
                : Messages.say("history.count", points.getLast().round()));
    }

    public Navigator navigator() {
        return navigator;
    }

    private void read(Function<Statistics, Optional<Statistics.Kind>> which, Records records) {
        records.ask(
                store -> which.apply(store.statistics()).map(store.statistics()::progress),
                found -> found.ifPresent(progress::set));
        records.ask(
                store -> which.apply(store.statistics()).map(store.statistics()::habits),
                found -> found.ifPresent(habits::set));
    }
}
