package wordtray.app.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.coach.Breakdown;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.NearMiss;
import wordtray.core.game.Game;
import wordtray.core.history.PlayedRound;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** What a finished round came to, and the word that the player is looking at. */
public final class ReviewViewModel {

    private final StringProperty filter = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Selection> selection;
    private final ObjectProperty<Optional<Cell>> die = new SimpleObjectProperty<>(Optional.empty());
    private final Map<String, String> nearMisses;
    private final List<String> lessons;
    private final PlayedRound round;
    private final Messages messages;
    private final Game game;
    private final Scorecard scorecard;
    private final Navigator navigator;
    private final WordRows<Answer> missed;
    private final WordRows<EntryRow> entries;

    public ReviewViewModel(PlayedRound round, Messages messages, Navigator navigator) {
        this.round = round;
        this.messages = messages;
        this.selection = new ReadOnlyObjectWrapper<>(Selection.none(messages));

        this.game = round.game();
        this.scorecard = round.scorecard();
        this.navigator = navigator;
        this.missed = new WordRows<>(scorecard.missed(), Answer::text);
        this.entries = new WordRows<>(
                scorecard.entries().stream()
                        .map(entry -> EntryRow.of(entry, game.puzzle(), messages))
                        .toList(),
                EntryRow::word);
        List<NearMiss> misses = NearMiss.of(scorecard);
        this.nearMisses = misses.stream()
                .collect(Collectors.toMap(miss -> miss.missed().text(), miss -> Coaching.how(miss, messages)));
        this.lessons = Lesson.from(misses).stream()
                .map(lesson -> Coaching.sentence(lesson, messages))
                .toList();
        filter.subscribe((_, _) -> applyFilters());
        die.subscribe((_, _) -> applyFilters());
    }

    /** How a missed word was one step from a found one, or nothing. */
    public String nearMiss(Answer answer) {
        return nearMisses.getOrDefault(answer.text(), "");
    }

    public List<String> lessons() {
        return lessons.isEmpty() ? List.of(messages.get("lesson.none")) : lessons;
    }

    public List<Breakdown.Length> lengths() {
        return Breakdown.byLength(List.of(scorecard));
    }

    public Map<Cell, Integer> missedByDie() {
        return Breakdown.missedByDie(scorecard);
    }

    /** Keeps the missed words that run through a die, or all of them again if it was already chosen. */
    public void toggleDie(Cell cell) {
        die.set(Optional.of(cell).filter(_ -> !die.get().equals(Optional.of(cell))));
    }

    public void clearDie() {
        die.set(Optional.empty());
    }

    /** Empty if no die is chosen. */
    public ObservableValue<String> dieFilter() {
        return die.map(chosen -> chosen.map(cell ->
                        messages.get("review.through", board().face(cell).label(), cell.row() + 1, cell.column() + 1))
                .orElse(""));
    }

    /** The words that a practice round was built around. */
    public List<Answer> targets() {
        return scorecard.possible().stream()
                .filter(answer -> game.targets().contains(answer.text()))
                .toList();
    }

    public String targetsHeading() {
        return messages.get(
                "practice.result",
                targets().stream().filter(this::wasFound).count(),
                targets().size());
    }

    public boolean wasFound(Answer answer) {
        return scorecard.found().contains(answer);
    }

    private void applyFilters() {
        String letters =
                scorecard.puzzle().dictionary().folding().fold(filter.get().strip());
        missed.keep(letters, answer -> die.get().map(answer.trace()::contains).orElse(true));
        entries.keep(letters, _ -> true);
    }

    public Board board() {
        return scorecard.puzzle().board();
    }

    public String getKind() {
        return messages.games().title(round);
    }

    /** A board that was only solved has no score of the player's, and nothing was missed. */
    public boolean isPlayed() {
        return round.mode().isPlayed();
    }

    public String getAgain() {
        return messages.get(isPlayed() ? "review.again" : "review.solveAnother");
    }

    public String getScore() {
        return Integer.toString(
                isPlayed() ? scorecard.score() : Totals.of(scorecard.possible()).points());
    }

    public String getPossible() {
        return messages.get(
                isPlayed() ? "review.possible" : "round.points",
                Totals.of(scorecard.possible()).points());
    }

    public String getProgress() {
        if (isPlayed()) {
            return messages.games().progress(game, scorecard);
        }
        return messages.get(isTiered() ? "review.everyday" : "round.rivalWords", scorecard.everydayPossible());
    }

    public boolean isTiered() {
        return game.hasTiers();
    }

    public String spelling(String word) {
        return game.spelling(word);
    }

    public String getMissedTab() {
        return messages.get(
                isPlayed() ? "review.missed" : "review.all", scorecard.missed().size());
    }

    public String getEntriesTab() {
        return messages.get(
                round.mode().isOnPaper() ? "review.found" : "review.yours",
                scorecard.found().size());
    }

    public String missedTotal() {
        Totals totals = Totals.of(scorecard.missed());
        return messages.get(isPlayed() ? "review.missedTotal" : "review.allTotal", totals.words(), totals.points());
    }

    public String entriesTotal() {
        return messages.get("review.yoursTotal", scorecard.found().size(), scorecard.score());
    }

    /** What the table of missed words says when it has no rows. */
    public String getNoMissed() {
        return messages.get(scorecard.missed().isEmpty() ? "review.noneMissed" : "review.noMatch");
    }

    public String getNoEntries() {
        return messages.get(scorecard.entries().isEmpty() ? "review.noneEntered" : "review.noMatch");
    }

    public WordRows<Answer> missed() {
        return missed;
    }

    public WordRows<EntryRow> entries() {
        return entries;
    }

    public StringProperty filterProperty() {
        return filter;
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

    public void playAgain() {
        if (isPlayed()) {
            navigator.play(round.mode().again());
        } else {
            navigator.go(Destination.MODES);
        }
    }

    public void goToHistory() {
        navigator.go(Destination.HISTORY);
    }

    public void goHome() {
        navigator.go(Destination.HOME);
    }

    private Selection describe(EntryRow row) {
        return scorecard.possible().stream()
                .filter(answer -> row.isAccepted() && answer.text().equals(row.word()))
                .findFirst()
                .map(answer -> Selection.of(answer, game, messages))
                .orElseGet(() -> Selection.ofRejected(row, game));
    }
}
