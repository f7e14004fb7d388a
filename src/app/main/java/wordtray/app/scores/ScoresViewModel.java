package wordtray.app.scores;

import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.data.store.ScoreTable;

/** Every table of high scores. */
public final class ScoresViewModel {
    private final ObservableList<ScoreTable> tables = FXCollections.observableArrayList();
    private final ReadOnlyBooleanWrapper empty = new ReadOnlyBooleanWrapper();
    private final Navigator navigator;

    public ScoresViewModel(Records records, Navigator navigator) {
        this.navigator = navigator;
        records.ask(store -> store.scores().tables(), stored -> {
            tables.setAll(stored);
            empty.set(stored.isEmpty());
        });
    }

    public ObservableList<ScoreTable> tables() {
        return tables;
    }

    /** False until the tables have been read. */
    public ReadOnlyBooleanProperty emptyProperty() {
        return empty.getReadOnlyProperty();
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }
}
