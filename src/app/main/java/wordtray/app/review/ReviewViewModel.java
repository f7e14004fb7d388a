package wordtray.app.review;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.core.board.Board;
import wordtray.core.coach.Breakdown;
import wordtray.core.coach.Lesson;
import wordtray.core.coach.NearMiss;
import wordtray.core.game.Game;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Sequel;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** The words of a finished round, and the word that the player is looking at. */
public final class ReviewViewModel {

    private final ReadOnlyObjectWrapper<Selection> selection;

    private final Map<String, String> nearMisses;
    private final List<String> lessons;
    private final Round round;
    private final Messages messages;
    private final Game game;
    private final Scorecard scorecard;
    private final Navigator navigator;
    private final MissedViewModel missed;
    private final WordRows<EntryRow> entries;

    public ReviewViewModel(Round round, MissedViewModel missed, Messages messages, Navigator navigator) {
        this.round = round;
        this.messages = messages;
        this.selection = new ReadOnlyObjectWrapper<>(Selection.none(messages));

        this.game = round.game();
        this.scorecard = round.scorecard();
        this.navigator = navigator;
        this.missed = missed;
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
        missed.filterProperty().subscribe((_, _) -> entries.keep(missed.letters(), _ -> true));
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

    /** The words that the board was built around. */
    public List<Answer> targets() {
        return game.targetAnswers().stream()
                .filter(scorecard.possible()::contains)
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

    public Board board() {
        return scorecard.puzzle().board();
    }

    public String getKind() {
        return messages.games().details(round);
    }

    public String getName() {
        return messages.games().name(round.mode().type(), game.kind());
    }

    /** A board that was only solved has no score of the player's, and nothing was missed. */
    public boolean isPlayed() {
        return round.mode().isPlayed();
    }

    public String getAgain() {
        boolean moreBoards = game.targets()
                .place()
                .filter(place -> place.board() < place.boards())
                .isPresent();
        return messages.get(
                switch (round.mode().sequel()) {
                    case Sequel.Play _ -> moreBoards ? "set.next" : "review.again";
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

    public String getMissedTab() {
        return messages.get(isPlayed() ? "review.missed" : "review.all");
    }

    public String getEntriesTab() {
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

    public String getNoEntries() {
        return messages.get(scorecard.entries().isEmpty() ? "review.noneEntered" : "review.noMatch");
    }

    public MissedViewModel getMissed() {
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

    public void playAgain() {
        switch (round.mode().sequel()) {
            case Sequel.Play(Mode next) -> navigator.play(next);
            case Sequel.BackToParty _ -> navigator.backToParty();
            case Sequel.SolveAnother _ -> navigator.go(Destination.SOLVE);
        }
    }

    public void print() {
        navigator.print(
                game.targets().place().map(place -> place.name()).orElseGet(() -> messages.get("print.usualTitle")),
                List.of(game),
                () -> navigator.review(round));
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
