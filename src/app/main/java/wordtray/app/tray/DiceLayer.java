package wordtray.app.tray;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.transform.Rotate;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;
import wordtray.text.Messages;

/** The dice of a tray, and the marks that can be put on them. */
public final class DiceLayer extends Group {
    private static final javafx.util.Duration FLASH = javafx.util.Duration.millis(380);
    private static final PseudoClass HINTED = PseudoClass.getPseudoClass("hinted");
    private static final PseudoClass ACCEPTED = PseudoClass.getPseudoClass("accepted");
    private static final PseudoClass REJECTED = PseudoClass.getPseudoClass("rejected");

    private final PauseTransition flash = new PauseTransition(FLASH);
    private final Map<Cell, DieNode> dice = new LinkedHashMap<>();
    private final Rotate upright;
    private final Messages messages;
    private DiceAnswer answer;

    /** The transform undoes the tray's rotation. */
    DiceLayer(Rotate upright, Messages messages) {
        this.messages = messages;
        this.upright = upright;
        this.answer = new DiceAnswer(List.of(), true, upright);
        flash.setOnFinished(_ -> clearFlash());
    }

    /** Tints a word's dice for a moment, and moves them if they may. */
    public void flash(Trace word, boolean accepted, boolean animated) {
        clearFlash();
        answer.end();
        if (animated) {
            answer = new DiceAnswer(word.cells().stream().map(this::at).toList(), accepted, upright);
            answer.play();
        }
        word.cells().forEach(cell -> at(cell).pseudoClassStateChanged(accepted ? ACCEPTED : REJECTED, true));
        flash.playFromStart();
    }

    /** Tints each die by its number, against the highest. With no numbers, it clears them. */
    public void shade(Map<Cell, Integer> numbers) {
        double most =
                numbers.values().stream().mapToInt(Integer::intValue).max().orElse(1);
        dice.forEach((cell, die) -> {
            int number = numbers.getOrDefault(cell, 0);
            die.shade(number / most, numbers.isEmpty() ? "" : Integer.toString(number));
        });
    }

    /** Prints a number in the corner of some dice. */
    public void number(Map<Cell, Integer> numbers) {
        dice.forEach((cell, die) -> die.shade(0, Objects.toString(numbers.get(cell), "")));
    }

    /** Tints the die that a hint is about. */
    public void point(Optional<Cell> hinted) {
        dice.forEach((cell, die) -> die.pseudoClassStateChanged(HINTED, hinted.equals(Optional.of(cell))));
    }

    void layOut(Board board) {
        dice.clear();
        for (Cell cell : board.cells()) {
            DieNode die = new DieNode(
                    cell, () -> Turning.seen(cell, board, (int) Math.round(-upright.getAngle() / 90)), messages);
            die.getTransforms().add(upright);
            DieNode.move(die, Stroke.centreOf(cell));
            dice.put(cell, die);
        }
        getChildren().setAll(dice.values());
    }

    void show(Function<Cell, Face> faces) {
        dice.forEach((cell, die) -> die.show(faces.apply(cell)));
    }

    void light(Trace trace) {
        if (!trace.isEmpty()) {
            clearFlash();
        }
        dice.forEach((cell, die) -> die.setStep(trace.cells().indexOf(cell) + 1));
    }

    DieNode at(Cell cell) {
        return requireNonNull(dice.get(cell));
    }

    private void clearFlash() {
        for (DieNode die : dice.values()) {
            die.pseudoClassStateChanged(ACCEPTED, false);
            die.pseudoClassStateChanged(REJECTED, false);
        }
    }
}
