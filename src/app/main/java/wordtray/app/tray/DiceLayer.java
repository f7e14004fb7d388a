package wordtray.app.tray;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
    private static final PseudoClass SPENT = PseudoClass.getPseudoClass("spent");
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

    /** Darkens some dice, and brings back any others. */
    public void fade(Set<Cell> spent) {
        dice.forEach((cell, die) -> die.pseudoClassStateChanged(SPENT, spent.contains(cell)));
    }

    /** Prints a number in the corner of some dice. */
    public void number(Map<Cell, Integer> numbers) {
        dice.forEach((cell, die) -> die.number(Objects.toString(numbers.get(cell), "")));
    }

    /** Tints the dice that hints have given away. */
    public void point(List<Cell> hinted) {
        dice.forEach((cell, die) -> die.pseudoClassStateChanged(HINTED, hinted.contains(cell)));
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

    void show(Function<Cell, Face> faces, boolean lowerCase) {
        dice.forEach((cell, die) -> die.show(faces.apply(cell), lowerCase));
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
