package wordtray.app.tray;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;
import wordtray.core.dice.Die;
import wordtray.core.dice.Roll;

/**
 * A tray of dice that fills the room it is given. It is drawn at a fixed size and scaled, so that resizing, rotating
 * and shaking only change transforms.
 */
public final class TrayView extends Region {
    private static final double RIM = 17;
    private static final double LIP = 6;
    private static final Duration TURN = Duration.millis(260);
    private static final Duration FLASH = Duration.millis(380);
    private static final PseudoClass TRACED = PseudoClass.getPseudoClass("traced");
    private static final PseudoClass HINTED = PseudoClass.getPseudoClass("hinted");
    private static final PseudoClass ACCEPTED = PseudoClass.getPseudoClass("accepted");
    private static final PseudoClass REJECTED = PseudoClass.getPseudoClass("rejected");

    private final ObjectProperty<Trace> trace = new SimpleObjectProperty<>(this, "trace", Trace.EMPTY);
    private final BooleanProperty concealed = new SimpleBooleanProperty(this, "concealed");
    private final BooleanProperty numbered = new SimpleBooleanProperty(this, "numbered");
    private final DoubleProperty angle = new SimpleDoubleProperty(this, "angle");

    private final Plate lip = new Plate("tray-lip");
    private final Plate base = new Plate("tray-base");
    private final Group diceLayer = new Group();
    private final Group air = new Group();
    private final TraceLines lines = new TraceLines();
    private final Group turning = new Group(base, diceLayer, air, lines);
    private final Group drawing = new Group(lip, turning);
    private final Scale scale = new Scale();
    private final Rotate rotation = new Rotate();
    private final Rotate upright = new Rotate();
    private final Translate centring = new Translate();
    private final Timeline turn = new Timeline();
    private final PauseTransition flash = new PauseTransition(FLASH);

    private Board board = new Board(1, 1, List.of(Face.BLANK));
    private List<DieNode> dice = List.of();
    private Rectangle2D outline = Rectangle2D.EMPTY;

    public TrayView() {
        getStyleClass().add("tray");
        rotation.angleProperty().bind(angle);
        upright.angleProperty().bind(angle.negate());
        turning.getTransforms().addAll(rotation, centring);
        lip.getTransforms().addAll(new Translate(0, LIP), rotation, centring);
        drawing.getTransforms().add(scale);
        drawing.setManaged(false);
        // Events go to the tray as a whole: an arrow may vanish under the finger that is on it.
        drawing.setMouseTransparent(true);
        getChildren().add(drawing);
        flash.setOnFinished(_ -> clearFlash());
        trace.subscribe(this::drawTrace);
        concealed.subscribe(this::drawFaces);
        angle.subscribe(_ -> requestLayout());
        setBoard(board);
    }

    public void setBoard(Board shown) {
        board = shown;
        dice = board.cells().stream().map(this::newDie).toList();
        diceLayer.getChildren().setAll(dice);
        outline = new Rectangle2D(
                -RIM, -RIM, board.columns() * DieNode.PITCH + 2 * RIM, board.rows() * DieNode.PITCH + 2 * RIM);
        lip.cover(outline);
        base.cover(outline);
        centring.setX(-board.columns() * DieNode.PITCH / 2);
        centring.setY(-board.rows() * DieNode.PITCH / 2);
        drawFaces();
        drawTrace();
        requestLayout();
    }

    public ObjectProperty<Trace> traceProperty() {
        return trace;
    }

    /** Whether the letters are hidden. */
    public BooleanProperty concealedProperty() {
        return concealed;
    }

    /** Whether each die of the trace shows its place in the word. */
    public BooleanProperty numberedProperty() {
        return numbered;
    }

    /** Turns the tray clockwise, with the letters upright all the way. */
    public void turnTo(int quarterTurns, boolean animated) {
        turn.stop();
        if (animated) {
            turn.getKeyFrames()
                    .setAll(new KeyFrame(TURN, new KeyValue(angle, 90.0 * quarterTurns, Interpolator.EASE_BOTH)));
            turn.playFromStart();
        } else {
            angle.set(90.0 * quarterTurns);
        }
    }

    /** Starts to shake the dice of the board into place. Ending the subscription settles them at once. */
    public Subscription shake(List<Die> shaken, RandomGenerator random, Runnable onSettled) {
        Shake shake = new Shake(drawing, air, Flight.plan(new Roll(board, shaken), random));
        shake.setOnFinished(_ -> onSettled.run());
        diceLayer.setVisible(false);
        // The screen may be only half way into its window.
        Platform.runLater(shake::begin);
        return () -> {
            shake.settle();
            diceLayer.setVisible(true);
        };
    }

    /** Tints a word's dice for a moment. */
    public void flash(Trace word, boolean accepted) {
        clearFlash();
        word.cells().forEach(cell -> die(cell).pseudoClassStateChanged(accepted ? ACCEPTED : REJECTED, true));
        flash.playFromStart();
    }

    /** Tints each die by its number, against the highest. With no numbers, it clears them. */
    public void shade(Map<Cell, Integer> numbers) {
        double most =
                numbers.values().stream().mapToInt(Integer::intValue).max().orElse(1);
        for (Cell cell : board.cells()) {
            int number = numbers.getOrDefault(cell, 0);
            die(cell).shade(number / most, numbers.isEmpty() ? "" : Integer.toString(number));
        }
    }

    /** Prints a number in the corner of some dice. */
    public void number(Map<Cell, Integer> numbers) {
        board.cells().forEach(cell -> die(cell).shade(0, Objects.toString(numbers.get(cell), "")));
    }

    /** Tints the die that a hint is about. */
    public void point(Optional<Cell> hinted) {
        board.cells().forEach(cell -> die(cell).pseudoClassStateChanged(HINTED, hinted.equals(Optional.of(cell))));
    }

    public Optional<Cell> cellAt(MouseEvent event) {
        return Optional.of(Stroke.cellAt(toCells(event.getSceneX(), event.getSceneY())))
                .filter(board::contains);
    }

    /** Where a die's centre is on the screen. */
    public Point2D centreOnScreen(Cell cell) {
        return die(cell).localToScreen(Point2D.ZERO);
    }

    @Override
    protected void layoutChildren() {
        double cosine = Math.abs(Math.cos(Math.toRadians(angle.get())));
        double sine = Math.abs(Math.sin(Math.toRadians(angle.get())));
        double width = outline.getWidth() * cosine + outline.getHeight() * sine;
        double height = outline.getWidth() * sine + outline.getHeight() * cosine + LIP;
        double fit = Math.max(0.01, Math.min(getWidth() / width, getHeight() / height));
        scale.setX(fit);
        scale.setY(fit);
        drawing.setLayoutX(getWidth() / 2);
        drawing.setLayoutY((getHeight() - LIP * fit) / 2);
    }

    Board board() {
        return board;
    }

    /** A point of the scene in cells, whichever way the tray is turned. */
    Point2D toCells(double sceneX, double sceneY) {
        return turning.sceneToLocal(sceneX, sceneY).multiply(1 / DieNode.PITCH);
    }

    void stretchLineTo(@Nullable Point2D pointer) {
        lines.stretchTo(pointer);
    }

    private DieNode newDie(Cell cell) {
        DieNode die = new DieNode();
        die.getTransforms().add(upright);
        DieNode.move(die, Stroke.centreOf(cell));
        return die;
    }

    private DieNode die(Cell cell) {
        return dice.get(board.indexOf(cell));
    }

    private void drawFaces() {
        board.cells().forEach(cell -> die(cell).show(concealed.get() ? Face.BLANK : board.face(cell)));
    }

    private void drawTrace() {
        List<Cell> steps = trace.get().cells();
        if (!steps.isEmpty()) {
            clearFlash();
        }
        for (Cell cell : board.cells()) {
            int step = steps.indexOf(cell);
            die(cell).pseudoClassStateChanged(TRACED, step >= 0);
            die(cell).setRinged(step == 0);
        }
        lines.show(trace.get(), numbered.get());
    }

    private void clearFlash() {
        for (DieNode die : dice) {
            die.pseudoClassStateChanged(ACCEPTED, false);
            die.pseudoClassStateChanged(REJECTED, false);
        }
    }
}
