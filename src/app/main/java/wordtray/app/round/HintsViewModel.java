package wordtray.app.round;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Tasks;
import wordtray.app.tray.Turning;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.coach.Breakdown;
import wordtray.core.coach.Hints;
import wordtray.core.game.Game;
import wordtray.core.history.Ranking;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Answer;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** The help that an untimed round gives: what is left, and hints that say a little more each time. */
public final class HintsViewModel {
    private final ReadOnlyObjectWrapper<Optional<Hints.Hint>> current = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Hints.Hint>> next = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper text = new ReadOnlyStringWrapper("");
    private final RoundViewModel round;
    private final WordService words;
    private final LatestTask defining;
    private final Messages messages;

    public HintsViewModel(RoundViewModel round, WordService words, Tasks tasks, Messages messages) {
        this.round = round;
        this.words = words;
        this.defining = new LatestTask(tasks);
        this.messages = messages;
        if (isOffered()) {
            current.subscribe(this::describe);
            round.quarterTurnsProperty().subscribe((_, _) -> describe(current.get()));
            round.scorecardProperty().subscribe(_ -> update());
        }
    }

    public boolean isOffered() {
        return round.game().kind().clock().equals(ClockRule.UNTIMED);
    }

    /** The everyday words that are left, by their length. */
    public ObservableValue<Map<Integer, Integer>> leftByLength() {
        return round.scorecardProperty().map(Breakdown::leftByLength);
    }

    /** The everyday words that are left, by their first die, while the letters are showing. */
    public ObservableValue<Map<Cell, Integer>> leftByDie() {
        return whilePlaying(round.scorecardProperty().map(Breakdown::leftByFirstDie), Map.of());
    }

    public ObservableValue<Optional<Cell>> hintedDie() {
        return whilePlaying(current.map(hint -> hint.map(HintsViewModel::firstDie)), Optional.empty());
    }

    public ObservableValue<String> text() {
        return whilePlaying(text, "");
    }

    /** What the next hint would give away. */
    public ObservableValue<String> offer() {
        return next.map(hint ->
                messages.get(hint.map(more -> "hint.ask." + more.grade()).orElse("hint.ask")));
    }

    public ObservableValue<Boolean> isExhausted() {
        return whilePlaying(next.map(Optional::isEmpty), true);
    }

    public void ask() {
        round.takeHint();
        update();
    }

    private <T> ObservableValue<T> whilePlaying(ObservableValue<T> value, T otherwise) {
        return round.runningProperty()
                .flatMap(running -> running && isOffered() ? value : null)
                .orElse(otherwise);
    }

    private void update() {
        Scorecard card = round.scorecardProperty().get();
        current.set(round.hints().current(card));
        next.set(round.hints().next(card));
    }

    private void describe(Optional<Hints.Hint> shown) {
        boolean wouldRank = Ranking.of(round.snapshot()).whyNot().isEmpty();
        text.set(shown.map(this::plainly).orElse(wouldRank ? messages.get("hint.cost") : ""));
        defining.cancel();
        shown.filter(hint -> hint.grade() == Hints.Grade.MEANING)
                .ifPresent(
                        hint -> defining.run(() -> clue(hint.answer()), clue -> text.set(plainly(hint) + "\n" + clue)));
    }

    private String plainly(Hints.Hint hint) {
        Answer answer = hint.answer();
        Cell first = firstDie(hint);
        Cell seen = Turning.seen(
                first,
                round.game().puzzle().board(),
                round.quarterTurnsProperty().get());
        return hint.grade() == Hints.Grade.WORD
                ? messages.get("hint.word", answer.text().toUpperCase(Locale.ROOT))
                : messages.get(
                        "hint.start",
                        answer.length(),
                        round.game().puzzle().board().face(first).label(),
                        seen.row() + 1,
                        seen.column() + 1);
    }

    private String clue(Answer answer) {
        Game game = round.game();
        Face last = game.puzzle().board().face(answer.trace().cells().getLast());
        return words.define(answer.text(), game)
                .clue()
                .map(messages.meanings()::clue)
                .orElse(messages.get("hint.end", last.label()));
    }

    private static Cell firstDie(Hints.Hint hint) {
        return hint.answer().trace().cells().getFirst();
    }
}
