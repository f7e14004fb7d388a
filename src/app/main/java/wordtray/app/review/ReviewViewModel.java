package wordtray.app.review;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Board;
import wordtray.core.coach.Habit;
import wordtray.core.coach.NearMiss;
import wordtray.core.coach.Stems;
import wordtray.core.game.Game;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Sequel;
import wordtray.core.mode.Trait;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** The words of a finished round, and the word that the player is looking at. */
public final class ReviewViewModel {

    private final ReadOnlyObjectWrapper<Selection> selection;

    private final ObjectProperty<Optional<Stems>> stems = new SimpleObjectProperty<>(Optional.empty());
    private final Map<String, String> nearMisses = new HashMap<>();
    private final Round round;
    private final Messages messages;
    private final Game game;
    private final Scorecard scorecard;
    private final Navigator navigator;
    private final MissedViewModel missed;
    private final WordRows<EntryRow> entries;

    public ReviewViewModel(
            Round round,
            MissedViewModel missed,
            WordService words,
            Tasks tasks,
            Messages messages,
            Navigator navigator) {
        this.round = round;
        this.messages = messages;
        this.selection = new ReadOnlyObjectWrapper<>(Selection.none(messages));

        this.game = round.game();
        this.scorecard = round.scorecard();
        this.navigator = navigator;
        this.missed = missed;
        this.entries = new WordRows<>(
                scorecard.entries().stream()
                        .map(entry -> EntryRow.of(entry, game.solved(), messages))
                        .toList(),
                EntryRow::word);
        tasks.run(() -> words.stems(game), found -> {
            NearMiss.of(scorecard, found)
                    .forEach(miss -> nearMisses.put(miss.missed().text(), describe(miss)));
            stems.set(Optional.of(found));
        });
        missed.filterProperty().subscribe((_, _) -> entries.keep(missed.letters(), _ -> true));
    }

    /** How a missed word was one step from a found one, or nothing. */
    public String nearMiss(Answer answer) {
        return nearMisses.getOrDefault(answer.text(), "");
    }

    /** Nothing until they have been looked up. */
    public ObservableValue<Optional<Stems>> stems() {
        return stems;
    }

    /** How many quarter turns the tray had when the round ended. */
    public int turns() {
        return round.turns();
    }

    /** The words that the board was built around. */
    public List<Answer> targets() {
        return game.targetAnswers().stream()
                .filter(scorecard.possible()::contains)
                .toList();
    }

    public boolean wasFound(Answer answer) {
        return scorecard.found().contains(answer);
    }

    public Board board() {
        return scorecard.solved().board();
    }

    @Bound
    public String kind() {
        return messages.games().details(round);
    }

    @Bound
    public String name() {
        return messages.games().name(round.mode().type(), game.kind());
    }

    /** A board that was only solved has no score of the player's, and nothing was missed. */
    @Bound
    public boolean isPlayed() {
        return round.mode().isPlayed();
    }

    @Bound
    public String again() {
        boolean moreBoards = game.targets()
                .place()
                .filter(place -> place.board() < place.boards())
                .isPresent();
        return messages.get(
                switch (round.mode().sequel()) {
                    case Sequel.Play(Mode next) -> moreBoards ? "set.next" : labelOf(next);
                    case Sequel.BackToParty _ -> "review.party";
                    case Sequel.SolveAnother _ -> "review.solveAnother";
                });
    }

    /** How many of the everyday words were found. */
    public String progress() {
        return messages.games().progress(game, scorecard);
    }

    public boolean isTiered() {
        return game.hasTiers();
    }

    public String spelling(String word) {
        return game.spelling(word);
    }

    @Bound
    public String missedTab() {
        return messages.get(isPlayed() ? "review.missed" : "review.all");
    }

    @Bound
    public String entriesTab() {
        return messages.get(round.owner().isPresent() ? "review.yours" : "review.found");
    }

    /** The count and the points of the player's words that are showing. */
    public ObservableValue<String> entriesTotal() {
        return Bindings.createStringBinding(
                () -> messages.get(
                        "review.yoursTotal",
                        entries.shown().stream().filter(EntryRow::isAccepted).count(),
                        entries.shown().stream().mapToInt(EntryRow::points).sum()),
                entries.shown());
    }

    @Bound
    public String noEntries() {
        return messages.get(scorecard.entries().isEmpty() ? "review.noneEntered" : "review.noMatch");
    }

    /** A printed board's key would give away words that are still sealed. */
    @Bound
    public ObservableValue<Boolean> printable() {
        return missed.sealed().not();
    }

    public MissedViewModel missed() {
        return missed;
    }

    public WordRows<EntryRow> entries() {
        return entries;
    }

    public ReadOnlyObjectProperty<Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    public void selectMissed(@Nullable Answer answer) {
        selection.set(answer == null ? Selection.none(messages) : Selection.of(answer, game, messages));
    }

    public void selectEntry(@Nullable EntryRow row) {
        selection.set(row == null ? Selection.none(messages) : describe(row));
    }

    @Bound
    public void playAgain() {
        switch (round.mode().sequel()) {
            case Sequel.Play(Mode next) -> navigator.play(next);
            case Sequel.BackToParty _ -> navigator.backToParty();
            case Sequel.SolveAnother _ -> navigator.go(Destination.SOLVE);
        }
    }

    @Bound
    public void print() {
        navigator.print(
                game.targets().place().map(place -> place.name()).orElseGet(() -> messages.get("print.usualTitle")),
                List.of(game),
                () -> navigator.review(round));
    }

    private String labelOf(Mode next) {
        if (next.dailyDate().isPresent()) {
            return "sealed.keep";
        }
        return round.isPuzzle() && !next.type().has(Trait.RANKS) ? "puzzle.next" : "review.again";
    }

    /** Short enough for a column, such as RENT + S. */
    private String describe(NearMiss miss) {
        String found = game.capitals(miss.found());
        return miss.added()
                .map(letters -> letters.toUpperCase(Locale.ROOT))
                .map(letters -> miss.habit() == Habit.ENDINGS ? found + " + " + letters : letters + " + " + found)
                .orElse(messages.get(miss.habit() == Habit.REVERSALS ? "near.REVERSAL" : "near.family", found));
    }

    private Selection describe(EntryRow row) {
        return scorecard.possible().stream()
                .filter(answer -> row.isAccepted() && answer.text().equals(row.word()))
                .findFirst()
                .map(answer -> Selection.of(answer, game, messages))
                .orElseGet(() -> Selection.ofRejected(row, game));
    }
}
