package wordtray.app.sets;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import wordtray.app.controls.Choice;
import wordtray.app.scene.Bound;
import wordtray.app.sets.SetLayout.Recipe;
import wordtray.app.settings.Languages;
import wordtray.app.tasks.Tasks;
import wordtray.core.craft.Cover;
import wordtray.core.game.BoardSet;
import wordtray.core.rules.Preset;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.text.Messages;

/** The set that is being made: its list of targets, and the boards that hold them. */
public final class DraftViewModel {

    private final StringProperty text = new SimpleStringProperty("");
    private final StringProperty name = new SimpleStringProperty("");
    private final BooleanProperty clues = new SimpleBooleanProperty();
    private final ObjectProperty<Preset> game = new SimpleObjectProperty<>(Preset.CLASSIC);
    private final ObjectProperty<SetLayout> laid = new SimpleObjectProperty<>();
    private final ObservableValue<Cover> cover = laid.map(SetLayout::cover).orElse(Cover.NONE);
    private final ObservableValue<String> remarks = laid.map(SetLayout::remarks).orElse("");
    private final DealService dealing;
    private final Tasks tasks;
    private final Messages messages;
    private final ObjectProperty<Language> language;
    private @Nullable Recipe asked;

    public DraftViewModel(Language language, DealService dealing, Tasks tasks, Messages messages) {
        this.language = new SimpleObjectProperty<>(language);
        this.dealing = dealing;
        this.tasks = tasks;
        this.messages = messages;
    }

    public StringProperty textProperty() {
        return text;
    }

    public StringProperty nameProperty() {
        return name;
    }

    public BooleanProperty cluesProperty() {
        return clues;
    }

    public Choice<Preset> game() {
        return new Choice<>(game, Preset.ALL, this::size);
    }

    public Choice<Language> language() {
        return Languages.choice(language, messages);
    }

    public ObservableValue<List<TargetRow>> rows() {
        return laid.map(now -> now.list()
                        .map(list ->
                                TargetRow.of(list, now.cover(), now.recipe().clues(), messages))
                        .orElse(List.of()))
                .orElse(List.of());
    }

    /** Whether the teacher must say which of two columns holds the targets. */
    public ObservableValue<Boolean> doubtful() {
        return laid.map(now -> now.list().filter(TargetList::doubtful).isPresent())
                .orElse(false);
    }

    /** Reads the list by its columns, and writes it out so that it is in doubt no more. */
    public void chooseColumns(TargetList.Columns columns) {
        lay(columns, () -> rewrite(rows().getValue().stream()));
    }

    /** Writes the list out a row to a line, with one row changed. The boards stay if their words do. */
    public void edit(TargetRow row, String newText, String newClue) {
        rewrite(rows().getValue().stream().map(each -> each.equals(row) ? row.edited(newText, newClue) : each));
    }

    public ObservableValue<Cover> cover() {
        return cover;
    }

    @Bound
    public ObservableValue<String> heading() {
        return cover.map(now -> now.boards().isEmpty()
                ? ""
                : messages.get(
                        "sets.count",
                        now.boards().stream()
                                .mapToInt(made -> made.targets().size())
                                .sum(),
                        now.boards().size(),
                        messages.name(this.language.get())));
    }

    /** Why the list cannot be read, or what may be wrong with all of it, or nothing. */
    @Bound
    public ObservableValue<String> remarks() {
        return remarks;
    }

    /** The offer of a larger tray, or nothing. */
    @Bound
    public ObservableValue<String> larger() {
        return cover.map(now -> BoardSet.larger(game.get())
                .filter(_ -> now.needsLargerTray())
                .map(other -> messages.get("sets.larger", size(other)))
                .orElse(""));
    }

    @Bound
    public ObservableValue<Boolean> empty() {
        return cover.map(now -> now.boards().isEmpty());
    }

    @Bound
    public void useLargerTray() {
        BoardSet.larger(game.get()).ifPresent(game::set);
        lay(() -> {});
    }

    /** Lays out the boards after a pause in the typing, unless Save or the like is already waiting for them. */
    public void layIfUnasked() {
        if (!recipe(TargetList.Columns.UNSAID).equals(asked)) {
            lay(() -> {});
        }
    }

    /** Brings the boards up to date with what has been typed and chosen, and then goes on. */
    public void lay(Runnable then) {
        lay(TargetList.Columns.UNSAID, then);
    }

    private void rewrite(Stream<TargetRow> rows) {
        text.set(rows.filter(row -> !row.text().isBlank())
                .map(TargetRow::written)
                .collect(Collectors.joining("\n")));
        lay(() -> {});
    }

    private void lay(TargetList.Columns columns, Runnable then) {
        Recipe recipe = recipe(columns);
        asked = recipe;
        Optional<SetLayout> before = Optional.ofNullable(laid.get());
        if (before.filter(old -> old.recipe().equals(recipe) && old.list().isPresent())
                .isPresent()) {
            then.run();
        } else if (recipe.text().isBlank()) {
            laid.set(null);
        } else {
            tasks.waitFor(
                    messages.get("sets.working"),
                    progress -> SetLayout.of(recipe, before, dealing, progress, messages),
                    result -> {
                        laid.set(result);
                        // A teacher who brings clues means them to be used.
                        if (result.bringsCluesAfter(before)) {
                            clues.set(true);
                            lay(columns, then);
                        } else {
                            then.run();
                        }
                    },
                    () -> {});
        }
    }

    /** Takes a board's number from 0. */
    public void shakeAgain(int index) {
        SetLayout before = laid.get();
        tasks.waitFor(messages.get("sets.working"), _ -> before.shaken(index, dealing), laid::set, () -> {});
    }

    /** Shows a draft. It starts on the boards of its saved set, which stay for as long as they suit its list. */
    void show(SetDraft draft, Optional<BoardSet> source) {
        language.set(draft.language());
        laid.set(source.map(SetLayout::of).orElse(null));
        name.set(draft.name());
        text.set(draft.text());
        game.set(draft.game());
        clues.set(draft.clues());
        lay(() -> {});
    }

    SetDraft toDraft(OptionalLong source) {
        return new SetDraft(source, language.get(), game.get(), clues.get(), name.get(), text.get());
    }

    /** Tells of every change to what has been typed or chosen, or to the boards. */
    void onChange(Runnable listener) {
        Stream.of(name, text, language, game, clues, laid).forEach(part -> part.subscribe((_, _) -> listener.run()));
    }

    /** There must be boards, and they must be up to date. */
    BoardSet toSet(long token) {
        Recipe recipe = laid.get().recipe();
        return new BoardSet(
                token,
                name.get().isBlank()
                        ? laid.get().list().flatMap(TargetList::title).orElse(messages.get("sets.usualName"))
                        : name.get().strip(),
                recipe.language().tag(),
                recipe.game(),
                recipe.text(),
                recipe.clues(),
                cover.getValue().boards());
    }

    private Recipe recipe(TargetList.Columns columns) {
        return new Recipe(text.get(), language.get(), game.get(), clues.get(), columns);
    }

    private String size(Preset preset) {
        return messages.games().size(preset.side(), preset.side());
    }
}
