package wordtray.app.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Records;
import wordtray.data.game.Game;
import wordtray.data.language.Definition;
import wordtray.data.language.Language;
import wordtray.data.language.Meanings;
import wordtray.data.store.Store;

/** What the selected word means, and the player's marks on it: starred for practice, hidden, or added. */
public final class WordCardViewModel {
    private final ReadOnlyObjectWrapper<Definition> definition = new ReadOnlyObjectWrapper<>();
    private final ObservableValue<Selection> selection;
    private final Game game;
    private final Records records;
    private final Navigator navigator;
    private final Mark starred;
    private final Mark hidden;
    private final Mark added;

    @FunctionalInterface
    private interface Saver {
        void save(Store store, String word, boolean marked);
    }

    /** A stored set of words, which the selected word can be put in and taken out of. */
    public final class Mark {
        private final ObservableSet<String> words = FXCollections.observableSet(new HashSet<>());
        private final BooleanBinding isSet =
                Bindings.createBooleanBinding(() -> words.contains(word()), words, selection);
        private final Saver saver;

        private Mark(Function<Store, Set<String>> read, Saver saver) {
            this.saver = saver;
            records.ask(read, words::addAll);
        }

        public ObservableValue<Boolean> isSet() {
            return isSet;
        }

        public void toggle() {
            String word = word();
            boolean marked = words.add(word) || !words.remove(word);
            records.tell(store -> saver.save(store, word, marked));
        }
    }

    public WordCardViewModel(
            Game game,
            ObservableValue<Selection> selection,
            Background background,
            Records records,
            Navigator navigator) {
        String language = game.language();
        this.selection = selection;
        this.game = game;
        this.records = records;
        this.navigator = navigator;
        this.starred = new Mark(
                store -> store.practice(language).starred(),
                (store, word, marked) -> store.practice(language).star(word, marked));
        this.hidden = new Mark(
                store -> store.personal(language).read().hidden(),
                (store, word, marked) -> store.personal(language).setHidden(word, marked));
        this.added = new Mark(
                store -> store.personal(language).read().added(),
                (store, word, marked) -> store.personal(language).setAdded(word, marked));
        selection.subscribe(selected -> {
            definition.set(null);
            if (selected.isWord()) {
                background.whenDone(
                        background.start(() -> new Meanings(new Language(language))
                                .define(selected.word(), game.puzzle().familyFilter())),
                        found -> definition.set(selected.equals(selection.getValue()) ? found : definition.get()),
                        fault -> {
                            throw new IllegalStateException(fault);
                        });
            }
        });
    }

    public ObservableValue<Selection> selection() {
        return selection;
    }

    /** Null until it has been read, and for text that is no word. */
    public ReadOnlyObjectProperty<Definition> definitionProperty() {
        return definition.getReadOnlyProperty();
    }

    public Mark starred() {
        return starred;
    }

    public Mark hidden() {
        return hidden;
    }

    public Mark added() {
        return added;
    }

    /** What a mark on the word will do, or nothing. */
    public ObservableValue<String> remark() {
        return Bindings.createStringBinding(
                () -> switch (selection.getValue().kind()) {
                    case WORD -> hidden.isSet.get() ? Messages.say("ownWords.nowHidden") : "";
                    case UNLISTED -> added.isSet.get() ? Messages.say("ownWords.nowAdded") : "";
                    case NO_WORD -> "";
                },
                selection,
                hidden.isSet,
                added.isSet);
    }

    public void lookUp() {
        navigator.browse("https://" + game.language() + ".wiktionary.org/wiki/"
                + URLEncoder.encode(game.spelling(word()), UTF_8));
    }

    private String word() {
        return selection.getValue().word();
    }
}
