package wordtray.app.review;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import wordtray.app.common.EntryRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.core.board.Board;
import wordtray.core.board.Trace;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.words.Answer;
import wordtray.data.game.Game;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.Wording;

/** What a finished round came to, and the word that the player is looking at. */
public final class ReviewViewModel {

    /** The selected word, a line about it, and its path, which is empty if it has none. */
    public record Selection(String word, String facts, Trace trace) {
        static final Selection NONE = new Selection("", Messages.say("review.select"), Trace.EMPTY);
    }

    private final StringProperty filter = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Selection> selection = new ReadOnlyObjectWrapper<>(Selection.NONE);
    private final Game game;
    private final Scorecard scorecard;
    private final Navigator navigator;
    private final Rows<Answer> missed;
    private final Rows<EntryRow> entries;

    public ReviewViewModel(PlayedRound round, Navigator navigator) {
        Puzzle puzzle = round.game().puzzle();
        this.game = round.game();
        this.scorecard = round.scorecard();
        this.navigator = navigator;
        this.missed = new Rows<>(scorecard.missed(), Answer::text);
        this.entries = new Rows<>(
                scorecard.entries().stream()
                        .map(entry -> EntryRow.of(entry, puzzle.rules()))
                        .toList(),
                EntryRow::word);
        filter.subscribe((_, text) -> {
            String letters = puzzle.dictionary().folding().fold(text.strip());
            missed.keepContaining(letters);
            entries.keepContaining(letters);
        });
    }

    public Board board() {
        return scorecard.puzzle().board();
    }

    public String kind() {
        return game.kind().title();
    }

    public String score() {
        return Integer.toString(scorecard.score());
    }

    public String possible() {
        return Messages.say("review.possible", Totals.of(scorecard.possible()).points());
    }

    public String progress() {
        return Messages.say("everyday", scorecard.everydayFound(), scorecard.everydayPossible());
    }

    public String missedTab() {
        return Messages.say("review.missed", scorecard.missed().size());
    }

    public String entriesTab() {
        return Messages.say("review.yours", scorecard.found().size());
    }

    public String missedTotal() {
        Totals totals = Totals.of(scorecard.missed());
        return Messages.say("review.missedTotal", totals.words(), totals.points());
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
        selection.set(answer == null ? Selection.NONE : describe(answer));
    }

    public void selectEntry(@Nullable EntryRow row) {
        selection.set(row == null ? Selection.NONE : describe(row));
    }

    public void playAgain() {
        navigator.play();
    }

    public void goToHistory() {
        navigator.history();
    }

    public void goHome() {
        navigator.home();
    }

    private Selection describe(EntryRow row) {
        return scorecard.found().stream()
                .filter(answer -> row.isAccepted() && answer.text().equals(row.word()))
                .findFirst()
                .map(ReviewViewModel::describe)
                .orElseGet(() -> new Selection(
                        row.word(),
                        row.outcome(),
                        scorecard.puzzle().traceOf(row.word()).orElse(Trace.EMPTY)));
    }

    private static Selection describe(Answer answer) {
        String facts = Messages.say(
                "review.facts",
                answer.length(),
                answer.points(),
                Wording.tier(answer.word().tier()));
        return new Selection(answer.text(), facts, answer.trace());
    }
}
