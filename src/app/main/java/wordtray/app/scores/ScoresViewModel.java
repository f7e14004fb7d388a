package wordtray.app.scores;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.ScoreTable;
import wordtray.service.history.ScoreService;

/** Every table of high scores. */
public final class ScoresViewModel {
    private final ObservableList<ScoreTable> tables = FXCollections.observableArrayList();
    private final BooleanProperty empty = new SimpleBooleanProperty();

    private final Navigator navigator;

    public ScoresViewModel(ScoreService scores, Tasks tasks, Navigator navigator) {
        this.navigator = navigator;

        tasks.run(scores::tables, stored -> {
            tables.setAll(stored);
            empty.set(stored.isEmpty());
        });
    }

    public ObservableList<ScoreTable> tables() {
        return tables;
    }

    /** False until the tables have been read. */
    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isEmpty() {
        return empty.getValue();
    }

    public void goHome() {
        navigator.go(Destination.HOME);
    }
}
