package wordtray.app.sets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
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
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.BoardSet;
import wordtray.core.mode.SetMode;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.files.WholeFile;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.sets.SetService;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.text.Messages;

/**
 * The saved sets, and the draft that is open. Playing, hosting or printing a draft saves it first, as a new set unless
 * it is just like the one that it started from. Only {@link #replace} changes a set that has been saved.
 */
public final class SetsViewModel {
    private final ObservableList<BoardSet> saved = FXCollections.observableArrayList();

    /** The saved set that the draft started from. */
    private final ObjectProperty<Optional<BoardSet>> source = new SimpleObjectProperty<>(Optional.empty());

    private final BooleanProperty changed = new SimpleBooleanProperty();
    private final BooleanProperty loaded = new SimpleBooleanProperty();
    private final ObservableValue<String> sourceName =
            source.map(set -> set.map(BoardSet::name).map(Messages::excerpt).orElse(""));
    private final DraftViewModel draft;
    private final Deletions deletions;
    private final SettingsService settings;
    private final SetService sets;
    private final DealService dealing;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    /** It starts on the draft that it is given, or else on the one that was left, or else on the latest set. */
    public SetsViewModel(
            Optional<SetDraft> start,
            SettingsService settings,
            SetService sets,
            DealService dealing,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.settings = settings;
        this.sets = sets;
        this.dealing = dealing;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        this.deletions = new Deletions(tasks, notices);
        this.draft = new DraftViewModel(settings.get(Settings.LANGUAGE), dealing, tasks, messages);
        Optional<SetDraft> left = settings.get(SetDraft.KEPT).filter(kept -> !kept.isBlank());
        tasks.run(sets::allOrNone, all -> {
            saved.setAll(all);
            left.or(() -> all.stream().findFirst().map(SetDraft::of)).ifPresent(this::show);
            draft.onChange(this::keep);
            start.ifPresent(this::replaceDraft);
            loaded.set(true);
        });
    }

    public DraftViewModel draft() {
        return draft;
    }

    /** The latest first. */
    public ObservableList<BoardSet> saved() {
        return saved;
    }

    /** Nothing should be typed until the draft that was left has been shown. */
    public ObservableValue<Boolean> loaded() {
        return loaded;
    }

    /** Whether the draft started from a saved set. */
    @Bound
    public ObservableValue<Boolean> stored() {
        return source.map(Optional::isPresent);
    }

    /** Whether the draft differs from the saved set that it started from. */
    public ObservableValue<Boolean> changed() {
        return changed;
    }

    public ObservableValue<String> sourceName() {
        return sourceName;
    }

    public void open(BoardSet set) {
        replaceDraft(SetDraft.of(set));
    }

    public void open(Path file) {
        tasks.waitFor(
                messages.get("imports.reading", Imports.nameOf(file)),
                _ -> TargetList.text(file),
                whole -> replaceDraft(current().withFile(Imports.nameOf(file), whole)),
                () -> {});
    }

    /** Saves a copy with the same boards, under a numbered name, and opens that. */
    @Bound
    public void duplicate() {
        withBoards(() -> {
            BoardSet copy = draft.toSet(0);
            tasks.run(() -> sets.add(copy), this::showSaved);
        });
    }

    public void export(Path file) {
        byte[] content = current().exported().getBytes(UTF_8);
        tasks.run(
                () -> {
                    WholeFile.write(file, out -> out.write(content));
                    return file;
                },
                written -> notices.inform(messages.get("sets.isSaved", written)));
    }

    public void startNew() {
        offerDraftBack();
        showBlank();
    }

    /** Deletes the saved set. A draft that differs from it stays, as a new one. */
    @Bound
    public void delete() {
        source.get().ifPresent(set -> {
            SetDraft before = current();
            boolean keepsDraft = changed.get();
            tasks.run(() -> sets.delete(set.token()), undo -> {
                saved.remove(set);
                if (keepsDraft) {
                    show(current());
                } else {
                    showBlank();
                }
                deletions.offer(
                        messages.get("deleted", Messages.excerpt(set.name())),
                        undo,
                        () -> reload(current().isBlank() || keepsDraft ? Optional.of(before) : Optional.empty()));
            });
        });
    }

    /** Saves the draft in place of the set that it started from. */
    @Bound
    public void replace() {
        source.get()
                .ifPresent(old -> withBoards(() -> {
                    SetDraft before = current();
                    BoardSet set = draft.toSet(old.token()).namedApartFrom(saved);
                    tasks.run(() -> sets.replace(set), undo -> {
                        showSaved(set);
                        deletions.offer(
                                messages.get("sets.replaced", Messages.excerpt(old.name())),
                                undo,
                                () -> reload(Optional.of(before)));
                    });
                }));
    }

    @Bound
    public void save() {
        saveThen(set -> set, set -> notices.inform(messages.get("sets.isSaved", Messages.excerpt(set.name()))));
    }

    /** Takes a board's number from 1. */
    public void play(int board) {
        saveThen(set -> new SetMode(set.token(), board), navigator::play);
    }

    @Bound
    public void host() {
        saveThen(set -> set, navigator::host);
    }

    @Bound
    public void print() {
        saveThen(
                set -> dealing.setMaker(Language.of(set.language()), set.game()).games(set),
                games -> navigator.print(source.get().orElseThrow().title(), games, this::comeBack));
    }

    @Bound
    public void printFresh() {
        navigator.print(messages.get("print.usualTitle"), List.of(), this::comeBack);
    }

    private void comeBack() {
        navigator.go(Destination.SETS);
    }

    /** The work is done in the background, on the set as it is saved. */
    private <T> void saveThen(Function<BoardSet, T> work, Consumer<T> done) {
        withBoards(() -> {
            Optional<BoardSet> same = source.get().filter(_ -> !changed.get());
            BoardSet made = draft.toSet(0);
            tasks.waitFor(
                    messages.get("sets.saving"),
                    // Another window may have changed or deleted the set meanwhile.
                    _ -> same.filter(sets.all()::contains).orElseGet(() -> sets.add(made)),
                    set -> {
                        showSaved(set);
                        tasks.waitFor(messages.get("sets.working"), _ -> work.apply(set), done, () -> {});
                    },
                    () -> {});
        });
    }

    private void withBoards(Runnable action) {
        draft.lay(() -> {
            if (!draft.empty().getValue()) {
                action.run();
            }
        });
    }

    private void replaceDraft(SetDraft other) {
        offerDraftBack();
        show(other);
    }

    /** Offers to bring back a draft that is about to be replaced, if it is saved nowhere else. */
    private void offerDraftBack() {
        SetDraft before = current();
        if (!before.isBlank() && (changed.get() || !stored().getValue())) {
            notices.offerUndo(messages.get("draft.replaced"), () -> show(before));
        }
    }

    /** Reads the saved sets again, and then shows a draft if one is given. */
    private void reload(Optional<SetDraft> then) {
        tasks.run(sets::all, all -> {
            saved.setAll(all);
            then.ifPresent(this::show);
        });
    }

    private void showSaved(BoardSet set) {
        saved.removeIf(other -> other.token() == set.token());
        saved.addFirst(set);
        source.set(Optional.of(set));
        draft.nameProperty().set(set.name());
        keep();
    }

    private void showBlank() {
        show(SetDraft.blank(
                settings.get(Settings.LANGUAGE), current().game(), current().clues()));
    }

    private void show(SetDraft shown) {
        source.set(saved.stream()
                .filter(set -> shown.source().equals(OptionalLong.of(set.token())))
                .findFirst());
        draft.show(shown, source.get());
        keep();
    }

    private void keep() {
        SetDraft now = current();
        changed.set(source.get()
                .filter(set -> !SetDraft.of(set).equals(now)
                        || !set.boards().equals(draft.cover().getValue().boards()))
                .isPresent());
        settings.set(SetDraft.KEPT, Optional.of(now));
    }

    private SetDraft current() {
        return draft.toDraft(source.get().stream().mapToLong(BoardSet::token).findFirst());
    }
}
