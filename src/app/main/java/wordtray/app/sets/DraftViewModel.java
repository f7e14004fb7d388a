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
import wordtray.app.settings.Languages;
import wordtray.app.tasks.Tasks;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.core.rules.Preset;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.language.Language;
import wordtray.service.deal.DealService;
import wordtray.service.deal.SetMaker;
import wordtray.text.Messages;

/** The set that is being made: its list of targets, and the boards that hold them. */
public final class DraftViewModel {
    /** All that the boards depend on. */
    private record Recipe(String text, Language language, Preset game, boolean clues, TargetList.Columns columns) {}

    /** The list is missing if it could not be read, and the remarks then say why. */
    private record Laid(Recipe recipe, Optional<TargetList> list, Cover cover, String remarks) {}

    private final StringProperty text = new SimpleStringProperty("");
    private final StringProperty name = new SimpleStringProperty("");
    private final BooleanProperty clues = new SimpleBooleanProperty();
    private final ObjectProperty<Preset> game = new SimpleObjectProperty<>(Preset.CLASSIC);
    private final ObjectProperty<Laid> laid = new SimpleObjectProperty<>();
    private final ObservableValue<Cover> cover = laid.map(Laid::cover).orElse(Cover.NONE);
    private final ObservableValue<String> remarks = laid.map(Laid::remarks).orElse("");
    private final ObservableValue<Boolean> empty = cover.map(now -> now.boards().isEmpty());
    private final ObservableValue<String> heading;
    private final ObservableValue<String> larger;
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
        this.heading = cover.map(now -> now.boards().isEmpty()
                ? ""
                : messages.get(
                        "sets.count",
                        now.boards().stream()
                                .mapToInt(made -> made.targets().size())
                                .sum(),
                        now.boards().size(),
                        messages.name(this.language.get())));
        this.larger = cover.map(now -> BoardSet.larger(game.get())
                .filter(_ -> now.needsLargerTray())
                .map(other -> messages.get("sets.larger", size(other)))
                .orElse(""));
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
        rewrite(rows().getValue().stream()
                .map(each -> each.equals(row) ? new TargetRow(row.line(), newText, newClue, "", 0, "") : each));
    }

    public ObservableValue<Cover> cover() {
        return cover;
    }

    public ObservableValue<String> headingProperty() {
        return heading;
    }

    public String getHeading() {
        return heading.getValue();
    }

    /** Why the list cannot be read, or nothing. */
    public ObservableValue<String> remarksProperty() {
        return remarks;
    }

    public String getRemarks() {
        return remarks.getValue();
    }

    /** The offer of a larger tray, or nothing. */
    public ObservableValue<String> largerProperty() {
        return larger;
    }

    public String getLarger() {
        return larger.getValue();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isEmpty() {
        return empty.getValue();
    }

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
                .map(row -> TargetList.line(row.text(), row.ownClue()))
                .collect(Collectors.joining("\n")));
        lay(() -> {});
    }

    private void lay(TargetList.Columns columns, Runnable then) {
        Recipe recipe = recipe(columns);
        asked = recipe;
        Laid before = laid.get();
        if (before != null && before.recipe().equals(recipe) && before.list().isPresent()) {
            then.run();
        } else if (recipe.text().isBlank()) {
            laid.set(null);
        } else {
            Cover kept = before != null
                            && before.recipe().game().equals(recipe.game())
                            && before.recipe().language().equals(recipe.language())
                    ? before.cover()
                    : Cover.NONE;
            boolean asSaved = before != null
                    && before.recipe().equals(recipe)
                    && !kept.boards().isEmpty();
            tasks.waitFor(
                    messages.get("sets.working"),
                    progress -> lay(recipe, kept, asSaved, progress),
                    result -> {
                        laid.set(result);
                        // A teacher who brings clues means them to be used.
                        if (bringsClues(before, result)) {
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
        Laid before = laid.get();
        TargetBoard made = before.cover().boards().get(index);
        tasks.waitFor(
                messages.get("sets.working"),
                _ -> maker(before.recipe()).again(made),
                other -> laid.set(
                        new Laid(before.recipe(), before.list(), before.cover().with(index, other), before.remarks())),
                () -> {});
    }

    /** Shows a draft. It starts on the boards of its saved set, which stay for as long as they suit its list. */
    void show(SetDraft draft, Optional<BoardSet> source) {
        language.set(draft.language());
        laid.set(source.map(set -> new Laid(
                        new Recipe(
                                set.text(),
                                Language.of(set.language()),
                                set.game(),
                                set.clues(),
                                TargetList.Columns.UNSAID),
                        Optional.empty(),
                        new Cover(set.boards(), List.of()),
                        ""))
                .orElse(null));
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

    /** Boards that are liked outlast a change of clues, and those of a saved set stay just as they were saved. */
    private Laid lay(Recipe recipe, Cover kept, boolean asSaved, Progress progress) {
        try {
            SetMaker maker = maker(recipe);
            TargetList list = maker.read(messages.get("sets.words"), recipe.text(), recipe.columns());
            if (asSaved) {
                List<Cover.Misfit> misfits =
                        maker.cover(kept.lacks(list.targets()), progress).misfits();
                return new Laid(recipe, Optional.of(list), new Cover(kept.boards(), misfits), "");
            }
            List<Target> targets = recipe.clues() ? maker.withClues(list.targets(), progress) : list.targets();
            Cover made = kept.withCluesOf(targets).orElseGet(() -> maker.cover(targets, progress));
            return new Laid(recipe, Optional.of(list), made, "");
        } catch (InputException problem) {
            return new Laid(
                    recipe, Optional.empty(), Cover.NONE, messages.problems().describe(problem));
        }
    }

    private Recipe recipe(TargetList.Columns columns) {
        return new Recipe(text.get(), language.get(), game.get(), clues.get(), columns);
    }

    /** Whether a list has just gained its first clues while they are off. A saved set stays as it was chosen. */
    private static boolean bringsClues(@Nullable Laid before, Laid now) {
        return !now.recipe().clues()
                && hasOwnClues(now)
                && (before == null || (before.list().isPresent() && !hasOwnClues(before)));
    }

    private static boolean hasOwnClues(Laid laid) {
        return laid.list().stream()
                .flatMap(list -> list.targets().stream())
                .anyMatch(target -> !target.clue().isEmpty());
    }

    private SetMaker maker(Recipe recipe) {
        return dealing.setMaker(recipe.language(), recipe.game());
    }

    private String size(Preset preset) {
        return messages.games().size(preset.side(), preset.side());
    }
}
