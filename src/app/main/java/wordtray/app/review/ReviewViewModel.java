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
import wordtray.app.common.EntryRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Wish;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.coach.Breakdown;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.NearMiss;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.store.PlayedRound;

/** What a finished round came to, and the word that the player is looking at. */
public final class ReviewViewModel {

    private final StringProperty filter = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Selection> selection = new ReadOnlyObjectWrapper<>(Selection.NONE);
    private final ObjectProperty<Optional<Cell>> die = new SimpleObjectProperty<>(Optional.empty());
    private final Map<String, String> nearMisses;
    private final List<String> lessons;
    private final Game game;
    private final Scorecard scorecard;
    private final Navigator navigator;
    private final Rows<Answer> missed;
    private final Rows<EntryRow> entries;

    public ReviewViewModel(PlayedRound round, Navigator navigator) {

        this.game = round.game();
        this.scorecard = round.scorecard();
        this.navigator = navigator;
        this.missed = new Rows<>(scorecard.missed(), Answer::text);
        this.entries = new Rows<>(
                scorecard.entries().stream()
                        .map(entry -> EntryRow.of(entry, game.puzzle()))
                        .toList(),
                EntryRow::word);
        List<NearMiss> misses = NearMiss.of(scorecard);
        this.nearMisses =
                misses.stream().collect(Collectors.toMap(miss -> miss.missed().text(), Coaching::how));
        this.lessons = Lesson.from(misses).stream().map(Coaching::sentence).toList();
        filter.subscribe((_, _) -> applyFilters());
        die.subscribe((_, _) -> applyFilters());
    }

    /** How a missed word was one step from a found one, or nothing. */
    public String nearMiss(Answer answer) {
        return nearMisses.getOrDefault(answer.text(), "");
    }

    public List<String> lessons() {
        return lessons.isEmpty() ? List.of(Messages.say("lesson.none")) : lessons;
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
                        Messages.say("review.through", board().face(cell).label(), cell.row() + 1, cell.column() + 1))
                .orElse(""));
    }

    /** The words that a practice round was built around. */
    public List<Answer> targets() {
        return scorecard.possible().stream()
                .filter(answer -> game.targets().contains(answer.text()))
                .toList();
    }

    public String targetsHeading() {
        return Messages.say(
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

    public String kind() {
        return game.name() + " " + game.details();
    }

    /** A board that was only solved has no score of the player's, and nothing was missed. */
    public boolean wasPlayed() {
        return game.origin() != Origin.SOLVED;
    }

    public String again() {
        return Messages.say(wasPlayed() ? "review.again" : "review.solveAnother");
    }

    public String score() {
        return Integer.toString(
                wasPlayed()
                        ? scorecard.score()
                        : Totals.of(scorecard.possible()).points());
    }

    public String possible() {
        return Messages.say(
                wasPlayed() ? "review.possible" : "round.points",
                Totals.of(scorecard.possible()).points());
    }

    public String progress() {
        if (wasPlayed()) {
            return Messages.progress(game.kind(), scorecard);
        }
        return Messages.say(hasTiers() ? "review.everyday" : "round.rivalWords", scorecard.everydayPossible());
    }

    public boolean hasTiers() {
        return game.kind().hasTiers();
    }

    public String spelling(String word) {
        return game.spelling(word);
    }

    public String missedTab() {
        return Messages.say(
                wasPlayed() ? "review.missed" : "review.all", scorecard.missed().size());
    }

    public String entriesTab() {
        return Messages.say(
                game.origin() == Origin.TABLE ? "review.found" : "review.yours",
                scorecard.found().size());
    }

    public String missedTotal() {
        Totals totals = Totals.of(scorecard.missed());
        return Messages.say(wasPlayed() ? "review.missedTotal" : "review.allTotal", totals.words(), totals.points());
    }

    public String entriesTotal() {
        return Messages.say("review.yoursTotal", scorecard.found().size(), scorecard.score());
    }

    /** What the table of missed words says when it has no rows. */
    public String noMissed() {
        return Messages.say(scorecard.missed().isEmpty() ? "review.noneMissed" : "review.noMatch");
    }

    public String noEntries() {
        return Messages.say(scorecard.entries().isEmpty() ? "review.noneEntered" : "review.noMatch");
    }

    public Rows<Answer> missed() {
        return missed;
    }

    public Rows<EntryRow> entries() {
        return entries;
    }

    public StringProperty filterProperty() {
        return filter;
    }

    public ReadOnlyObjectProperty<Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    public void selectMissed(@Nullable Answer answer) {
        selection.set(answer == null ? Selection.NONE : Selection.of(answer, game));
    }

    public void selectEntry(@Nullable EntryRow row) {
        selection.set(row == null ? Selection.NONE : describe(row));
    }

    public void playAgain() {
        if (wasPlayed()) {
            navigator.play(Wish.another(game));
        } else {
            navigator.go(Place.MODES);
        }
    }

    public void goToHistory() {
        navigator.go(Place.HISTORY);
    }

    public void goHome() {
        navigator.go(Place.HOME);
    }

    private Selection describe(EntryRow row) {
        return scorecard.possible().stream()
                .filter(answer -> row.isAccepted() && answer.text().equals(row.word()))
                .findFirst()
                .map(answer -> Selection.of(answer, game))
                .orElseGet(() -> Selection.ofRejected(row, game));
    }
}
