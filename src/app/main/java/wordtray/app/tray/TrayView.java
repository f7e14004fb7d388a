package wordtray.app.tray;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.NamedArg;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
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
import wordtray.text.Messages;

/**
 * A tray of dice that fills the room it is given. It is drawn at a fixed size and scaled, so that resizing, rotating
 * and shaking only change transforms.
 */
public final class TrayView extends Region {
    private static final double RIM = 17;
    private static final double LIP = 6;
    private static final Duration TURN = Duration.millis(260);

    private final ObjectProperty<Trace> trace = new SimpleObjectProperty<>(this, "trace", Trace.EMPTY);
    private final BooleanProperty concealed = new SimpleBooleanProperty(this, "concealed");
    private final BooleanProperty lowerCase = new SimpleBooleanProperty(this, "lowerCase");
    private final BooleanProperty numbered = new SimpleBooleanProperty(this, "numbered");
    private final DoubleProperty angle = new SimpleDoubleProperty(this, "angle");

    private final Plate lip = new Plate("tray-lip");
    private final Plate base = new Plate("tray-base");
    private final Rotate upright = new Rotate();
    private final DiceLayer dice;
    private final Rectangle cursorRing = new Rectangle(-49, -46, 98, 99);
    private final Group air = new Group();
    private final TraceLines lines = new TraceLines(upright);
    private final Group turning = new Group();
    private final Group drawing = new Group(lip, turning);
    private final Messages messages;
    private final Scale scale = new Scale();
    private final Rotate rotation = new Rotate();
    private final Translate centring = new Translate();
    private final Timeline turn = new Timeline();

    private Board board = new Board(1, 1, List.of(Face.BLANK));
    private Cell cursor = new Cell(0, 0);
    private Rectangle2D outline = Rectangle2D.EMPTY;

    public TrayView(@NamedArg("messages") Messages messages) {
        this.messages = messages;
        this.dice = new DiceLayer(upright, messages);
        turning.getChildren().addAll(base, dice, cursorRing, lines, air);
        getStyleClass().add("tray");
        air.getStyleClass().add("air");
        rotation.angleProperty().bind(angle);
        upright.angleProperty().bind(angle.negate());
        turning.getTransforms().addAll(rotation, centring);
        lip.getTransforms().addAll(new Translate(0, LIP), rotation, centring);
        drawing.getTransforms().add(scale);
        drawing.setManaged(false);
        // Events go to the tray as a whole: an arrow may vanish under the finger that is on it.
        drawing.setMouseTransparent(true);
        getChildren().add(drawing);
        setAccessibleText(messages.get("tray"));
        cursorRing.getStyleClass().add("die-cursor");
        cursorRing.getTransforms().add(upright);
        cursorRing.visibleProperty().bind(focusedProperty());
        trace.subscribe(this::drawTrace);
        concealed.subscribe(this::drawFaces);
        lowerCase.subscribe(this::drawFaces);
        angle.subscribe(_ -> requestLayout());
        setBoard(board);
    }

    public void setBoard(Board shown) {
        board = shown;
        dice.layOut(board);
        moveCursor(new Cell(0, 0));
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

    public DiceLayer dice() {
        return dice;
    }

    public ObjectProperty<Trace> traceProperty() {
        return trace;
    }

    /** Whether the letters are hidden. */
    public BooleanProperty concealedProperty() {
        return concealed;
    }

    public BooleanProperty lowerCaseProperty() {
        return lowerCase;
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
    public Subscription shake(List<Die> shaken, RandomGenerator random, Runnable onLanding, Runnable onSettled) {
        Shake shake = new Shake(this, new Roll(board, shaken), random, onLanding);
        shake.setOnFinished(_ -> onSettled.run());
        dice.setVisible(false);
        // The screen may be only half way into its window.
        Platform.runLater(shake::begin);
        return () -> {
            shake.settle();
            dice.setVisible(true);
        };
    }

    public Optional<Cell> cellAt(MouseEvent event) {
        return Optional.of(Stroke.cellAt(toCells(event.getSceneX(), event.getSceneY())))
                .filter(board::contains);
    }

    /** Where a die's centre is on the screen. */
    public Point2D centreOnScreen(Cell cell) {
        return dice.at(cell).localToScreen(Point2D.ZERO);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.FOCUS_ITEM
                ? dice.at(cursor)
                : super.queryAccessibleAttribute(attribute, parameters);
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

    Messages messages() {
        return messages;
    }

    public Board board() {
        return board;
    }

    /** A point of the scene in cells, whichever way the tray is turned. */
    Point2D toCells(double sceneX, double sceneY) {
        return turning.sceneToLocal(sceneX, sceneY).multiply(1 / DieNode.PITCH);
    }

    void stretchLineTo(@Nullable Point2D pointer) {
        lines.stretchTo(pointer);
    }

    /** Moves the whole drawing off its place, by some pixels. */
    void swingTo(Point2D offset) {
        drawing.setTranslateX(offset.getX());
        drawing.setTranslateY(offset.getY());
    }

    /** A layer over the dice, for whatever moves above them. */
    Group air() {
        return air;
    }

    /** The die that the keys are on. */
    Cell cursor() {
        return cursor;
    }

    void moveCursor(Cell cell) {
        cursor = cell;
        DieNode.move(cursorRing, Stroke.centreOf(cell));
        notifyAccessibleAttributeChanged(AccessibleAttribute.FOCUS_ITEM);
    }

    private void drawFaces() {
        dice.show(cell -> concealed.get() ? Face.BLANK : board.face(cell), lowerCase.get());
    }

    private void drawTrace() {
        dice.light(trace.get());
        lines.show(trace.get(), numbered.get());
    }
}
