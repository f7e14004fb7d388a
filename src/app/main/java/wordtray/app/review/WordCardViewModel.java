package wordtray.app.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.HashSet;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import wordtray.app.common.Background;
import wordtray.app.common.Navigator;
import wordtray.app.common.Records;
import wordtray.data.game.Game;
import wordtray.data.language.Definition;
import wordtray.data.language.Language;
import wordtray.data.language.Meanings;

/** What the selected word means, and whether it is starred for practice. */
public final class WordCardViewModel {
    private final ReadOnlyObjectWrapper<Definition> definition = new ReadOnlyObjectWrapper<>();
    private final ObservableSet<String> starredWords = FXCollections.observableSet(new HashSet<>());
    private final ObservableValue<ReviewViewModel.Selection> selection;
    private final BooleanBinding starred;
    private final String language;
    private final Records records;
    private final Navigator navigator;

    public WordCardViewModel(
            Game game,
            ObservableValue<ReviewViewModel.Selection> selection,
            Background background,
            Records records,
            Navigator navigator) {
        this.selection = selection;
        this.language = game.language();
        this.records = records;
        this.navigator = navigator;
        this.starred = Bindings.createBooleanBinding(() -> starredWords.contains(word()), starredWords, selection);
        records.ask(store -> store.practice(language).starred(), starredWords::addAll);
        selection.subscribe(selected -> {
            definition.set(null);
            if (selected.isWord()) {

                background.whenDone(
                        background.start(() -> new Meanings(new Language(language))
                                .define(selected.word(), game.puzzle().familyFilter())),
                        found -> definition.set(found.word().equals(word()) ? found : definition.get()),
                        fault -> {
                            throw new IllegalStateException(fault);
                        });
            }
        });
    }

    public ObservableValue<ReviewViewModel.Selection> selection() {
        return selection;
    }

    /** Null until it has been read, and for text that is no word. */
    public ReadOnlyObjectProperty<Definition> definitionProperty() {
        return definition.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> isStarred() {
        return starred;
    }

    public void toggleStar() {
        String word = word();
        boolean star = starredWords.add(word) || !starredWords.remove(word);
        records.tell(store -> store.practice(language).star(word, star));
    }

    public void lookUp() {
        navigator.browse("https://" + language + ".wiktionary.org/wiki/" + URLEncoder.encode(word(), UTF_8));
    }

    private String word() {
        return selection.getValue().word();
    }
}
