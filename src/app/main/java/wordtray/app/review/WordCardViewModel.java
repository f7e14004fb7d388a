package wordtray.app.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.HashSet;
import java.util.function.BiConsumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.Game;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Language;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** What the selected word means, and the player's marks on it: starred for practice, hidden, or added. */
public final class WordCardViewModel {
    /** A stored set of words, which the selected word can be put in and taken out of. */
    public final class Mark {
        private final ObservableSet<String> marked = FXCollections.observableSet(new HashSet<>());
        private final BooleanBinding isSet =
                Bindings.createBooleanBinding(() -> marked.contains(word()), marked, selection);
        private final BiConsumer<String, Boolean> save;

        private Mark(BiConsumer<String, Boolean> save) {
            this.save = save;
        }

        public ObservableValue<Boolean> isSet() {
            return isSet;
        }

        public void toggle() {
            String word = word();
            save.accept(word, marked.add(word) || !marked.remove(word));
        }
    }

    private final ReadOnlyObjectWrapper<Definition> definition = new ReadOnlyObjectWrapper<>();
    private final ObservableValue<String> origin;
    private final ObservableValue<String> title;
    private final ObservableValue<String> facts;
    private final ObservableValue<String> remark;
    private final Mark starred;
    private final Mark hidden;
    private final Mark added;

    private final Game game;
    private final ObservableValue<Selection> selection;
    private final Navigator navigator;

    public WordCardViewModel(
            Game game,
            ObservableValue<Selection> selection,
            WordService words,
            Tasks tasks,
            Messages messages,
            Navigator navigator) {
        this.game = game;
        this.selection = selection;
        this.navigator = navigator;

        String language = game.language();
        this.origin = definition
                .map(found -> found.origin().map(messages.meanings()::origin).orElse(""))
                .orElse("");
        this.title = selection.map(Selection::title);
        this.facts = selection.map(Selection::facts);
        this.starred = new Mark((word, set) -> words.setStarred(language, word, set));
        this.hidden = new Mark((word, set) -> words.setHidden(language, word, set));
        this.added = new Mark((word, set) -> words.setAdded(language, word, set));
        this.remark = Bindings.createStringBinding(
                () -> switch (selection.getValue().kind()) {
                    case WORD -> hidden.isSet.get() ? messages.get("ownWords.nowHidden") : "";
                    case UNLISTED -> added.isSet.get() ? messages.get("ownWords.nowAdded") : "";
                    case NO_WORD -> "";
                },
                selection,
                hidden.isSet,
                added.isSet);
        tasks.run(() -> words.starred(language), starred.marked::addAll);
        tasks.run(() -> words.ownWords(language), own -> {
            hidden.marked.addAll(own.hidden());
            added.marked.addAll(own.added());
        });
        LatestTask defining = new LatestTask(tasks);
        selection.subscribe(selected -> {
            defining.cancel();
            definition.set(null);
            if (selected.isWord()) {
                defining.run(() -> words.define(selected.word(), game), definition::set);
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

    @Bound
    public ObservableValue<String> title() {
        return title;
    }

    @Bound
    public ObservableValue<String> facts() {
        return facts;
    }

    @Bound
    public ObservableValue<String> origin() {
        return origin;
    }

    /** Whether the game has no meaning for the word, so that it is worth looking up. */
    @Bound
    public ObservableValue<Boolean> undefined() {
        return definition
                .map(found -> navigator.canBrowse()
                        && found.senses().isEmpty()
                        && found.absence() != Definition.Absence.FILTERED)
                .orElse(false);
    }

    /** What a mark on the word will do, or nothing. */
    @Bound
    public ObservableValue<String> remark() {
        return remark;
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

    @Bound
    public void lookUp() {
        navigator.browse("https://" + Language.of(game.language()).locale().getLanguage() + ".wiktionary.org/wiki/"
                + URLEncoder.encode(game.spelling(word()), UTF_8));
    }

    private String word() {
        return selection.getValue().word();
    }
}
