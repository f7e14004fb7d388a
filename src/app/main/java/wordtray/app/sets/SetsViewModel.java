package wordtray.app.sets;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.BoardSet;
import wordtray.core.mode.SetRound;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.sets.SetService;
import wordtray.text.Messages;

/** The saved sets, and what can be done with the one that is open. Whatever is done with it saves it first. */
public final class SetsViewModel {
    private final ObservableList<BoardSet> saved = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<Long>> open = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> stored = open.map(Optional::isPresent);
    private final BooleanProperty asking = new SimpleBooleanProperty();
    private final ObservableValue<String> deleteAction;
    private final DraftViewModel draft;
    private final Language language;
    private final SetService sets;
    private final DealService dealing;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    /** It starts on the latest set. The language is that of a new one. */
    public SetsViewModel(
            Language language,
            SetService sets,
            DealService dealing,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.language = language;
        this.sets = sets;
        this.dealing = dealing;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        this.draft = new DraftViewModel(language, dealing, tasks, messages);
        this.deleteAction = asking.map(sure -> messages.get(sure ? "sets.delete.sure" : "sets.delete"));
        tasks.run(sets::all, all -> {
            saved.setAll(all);
            if (!all.isEmpty() && draft.textProperty().get().isEmpty()) {
                open(all.getFirst());
            }
        });
    }

    public DraftViewModel getDraft() {
        return draft;
    }

    /** The latest first. */
    public ObservableList<BoardSet> saved() {
        return saved;
    }

    public ObservableValue<Boolean> storedProperty() {
        return stored;
    }

    public boolean isStored() {
        return stored.getValue();
    }

    public ObservableValue<String> deleteActionProperty() {
        return deleteAction;
    }

    public String getDeleteAction() {
        return deleteAction.getValue();
    }

    public void open(BoardSet set) {
        asking.set(false);
        open.set(Optional.of(set.token()));
        draft.show(set);
    }

    public void startNew() {
        asking.set(false);
        open.set(Optional.empty());
        draft.clear(language);
    }

    /** Asks first, once. */
    public void delete() {
        if (!asking.get()) {
            asking.set(true);
            return;
        }
        open.get()
                .ifPresent(token -> tasks.run(
                        () -> {
                            sets.delete(token);
                            return sets.all();
                        },
                        rest -> {
                            saved.setAll(rest);
                            startNew();
                        }));
    }

    public void save() {
        saveThen(set -> set, set -> notices.inform(messages.get("sets.isSaved", Messages.excerpt(set.name()))));
    }

    /** Takes a board's number from 1. */
    public void play(int board) {
        saveThen(set -> new SetRound(set.token(), board), navigator::play);
    }

    public void host() {
        saveThen(set -> set, navigator::host);
    }

    public void print() {
        saveThen(
                set -> dealing.setMaker(Language.of(set.language()), set.game()).games(set),
                games -> navigator.print(saved.getFirst().name(), games, this::comeBack));
    }

    public void printFresh() {
        navigator.print(messages.get("print.usualTitle"), List.of(), this::comeBack);
    }

    public void goHome() {
        navigator.go(Destination.HOME);
    }

    private void comeBack() {
        navigator.go(Destination.SETS);
    }

    /** The work is done in the background, once the set is saved. */
    private <T> void saveThen(Function<BoardSet, T> work, Consumer<T> done) {
        draft.lay(() -> {
            if (draft.isEmpty()) {
                return;
            }
            BoardSet set = draft.toSet(open.get().orElseGet(sets::freshToken));
            open.set(Optional.of(set.token()));
            tasks.waitFor(
                    messages.get("sets.saving"),
                    _ -> work.apply(sets.save(set)),
                    result -> {
                        saved.removeIf(other -> other.token() == set.token());
                        saved.addFirst(set);
                        done.accept(result);
                    },
                    () -> {});
        });
    }
}
