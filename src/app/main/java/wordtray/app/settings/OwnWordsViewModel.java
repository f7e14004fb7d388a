package wordtray.app.settings;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import wordtray.app.common.Records;
import wordtray.data.game.OwnWords;
import wordtray.data.store.PersonalList;

/** The words that the player has added to a language or hidden in it, and the way to undo either. */
public final class OwnWordsViewModel {
    private final ReadOnlyObjectWrapper<OwnWords> words = new ReadOnlyObjectWrapper<>(OwnWords.NONE);
    private final ObservableValue<String> language;
    private final Records records;

    public OwnWordsViewModel(ObservableValue<String> language, Records records) {
        this.language = language;
        this.records = records;
    }

    /** Keeps up with the language, until the subscription ends. */
    public Subscription follow() {
        return language.subscribe(_ -> change(_ -> {}));
    }

    public ObservableValue<List<String>> added() {
        return words.map(own -> own.added().stream().sorted().toList());
    }

    public ObservableValue<List<String>> hidden() {
        return words.map(own -> own.hidden().stream().sorted().toList());
    }

    public void setAdded(String word, boolean added) {
        change(list -> list.setAdded(word, added));
    }

    public void setHidden(String word, boolean hidden) {
        change(list -> list.setHidden(word, hidden));
    }

    private void change(Consumer<PersonalList> change) {
        String tag = language.getValue();
        records.ask(
                store -> {
                    change.accept(store.personal(tag));
                    return store.personal(tag).read();
                },
                words::set);
    }
}
