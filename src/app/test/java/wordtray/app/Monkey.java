package wordtray.app;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.testfx.util.WaitForAsyncUtils;
import wordtray.app.navigation.Shortcut;
import wordtray.app.tray.TrayView;

/**
 * Clicks, drags, types and resizes at random. Its seed also decides how much time passes, and when background work gets
 * done, so that a seed makes the same run again.
 */
final class Monkey implements AutoCloseable {
    /** The platform takes two clicks within this many pixels for a double click, if the real time between is short. */
    private static final int DOUBLE_CLICK_REACH = 21;

    /** These open the system's own dialogs, or delete rounds on purpose. */
    private static final Set<String> FORBIDDEN = Set.of(
            "backUp",
            "restore",
            "printReport",
            "export",
            "openFile",
            "importDice",
            "savePdf",
            "openPdf",
            "delete",
            "deleteAll",
            "discard");

    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ENTER,
            KeyCode.SPACE,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.END,
            KeyCode.PAGE_DOWN,
            KeyCode.E,
            KeyCode.T,
            KeyCode.A,
            KeyCode.S,
            KeyCode.N,
            KeyCode.Q,
            KeyCode.DIGIT1);

    private final Player player;
    private final Random random;
    private final Scene scene;
    private final AnimationClock animations;
    private Robot robot;
    private Point2D lastPress = Point2D.ZERO;

    Monkey(Player player, long seed) {
        this.player = player;
        this.random = new Random(seed);
        this.scene = player.stage().getScene();
        player.layOut();
        player.threads().hold();
        animations = WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(AnimationClock::new));
        player.interact(() -> robot = new Robot());
        player.interact(() -> scene.addEventFilter(ActionEvent.ACTION, action -> {
            if (action.getTarget() instanceof Node node && node.getId() != null && FORBIDDEN.contains(node.getId())) {
                action.consume();
            }
        }));
    }

    /** It uses JavaFX's own robot, since TestFX's waits for several frames after every event. */
    void act() {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {
            try {
                actNow();
            } catch (NullPointerException fault) {
                // This is how the headless robot says that it has clicked beside a window that just moved.
                if (!fault.getStackTrace()[0].getClassName().endsWith(".HeadlessRobot")) {
                    throw fault;
                }
                // It would go on holding the button, and turn every later move into a drag.
                robot = new Robot();
            }
        }));
        Duration time = Duration.ofMillis(random.nextInt(3000));
        // Now and then the next event comes before the work that this one started is done.
        boolean hasty = random.nextInt(5) == 0;
        pass(Duration.ZERO);
        pass(time);
        while (!hasty && player.threads().runHeld()) {
            pass(Duration.ZERO);
        }
    }

    /** Where the pointer is, what has the keys, and how many nodes show. Two runs that differ soon differ in these. */
    String state() {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {
            List<Bounds> nodes = new ArrayList<>();
            collect(scene.getRoot(), _ -> true, nodes);
            return lastPress + " " + Optional.ofNullable(scene.getFocusOwner()).map(Node::getId) + " " + nodes.size();
        }));
    }

    @Override
    public void close() {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {
            animations.close();
            return true;
        }));
        player.threads().release();
    }

    private void pass(Duration time) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {
            player.ticker().jump(time);
            animations.advance(time);
            return true;
        }));
        // What the frame put off may put off something in its turn.
        for (int turn = 0; turn < 3; turn++) {
            WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> true));
        }
    }

    /** Moves the pointer for a press, and gives false if that could be taken for a double click. */
    private boolean aimAt(Predicate<Node> kind) {
        Point2D point = somewhereOn(kind);
        if (Math.max(Math.abs(point.getX() - lastPress.getX()), Math.abs(point.getY() - lastPress.getY()))
                <= DOUBLE_CLICK_REACH) {
            return false;
        }
        lastPress = point;
        robot.mouseMove(point);
        return true;
    }

    private void click(Predicate<Node> kind, MouseButton button) {
        if (aimAt(kind)) {
            robot.mouseClick(button);
        }
    }

    private void actNow() {
        int roll = random.nextInt(100);
        if (roll < 35) {
            click(node -> node instanceof ButtonBase || node.isFocusTraversable(), MouseButton.PRIMARY);
        } else if (roll < 42) {
            click(_ -> true, pick(List.of(MouseButton.PRIMARY, MouseButton.SECONDARY)));
        } else if (roll < 57) {
            drag();
        } else if (roll < 87) {
            robot.keyType(pick(KEYS));
        } else if (roll < 97) {
            shortcut((KeyCodeCombination) pick(List.of(Shortcut.values())).keys());
        } else {
            player.stage().setWidth(random.nextInt(800, 1000));
            player.stage().setHeight(random.nextInt(560, 900));
        }
    }

    private void shortcut(KeyCodeCombination keys) {
        boolean shortcut = keys.getShortcut() == KeyCombination.ModifierValue.DOWN;
        boolean control = keys.getControl() == KeyCombination.ModifierValue.DOWN || (shortcut && !Shortcut.onMac());
        boolean shift = keys.getShift() == KeyCombination.ModifierValue.DOWN;
        scene.getRoot()
                .fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        "",
                        keys.getCode(),
                        shift,
                        control,
                        false,
                        shortcut && Shortcut.onMac()));
    }

    private void drag() {
        if (!aimAt(node -> node instanceof TrayView || node instanceof ScrollBar)) {
            return;
        }
        robot.mousePress(MouseButton.PRIMARY);
        try {
            for (int stop = random.nextInt(3); stop >= 0; stop--) {
                robot.mouseMove(somewhereOn(node -> node instanceof TrayView));
            }
        } finally {
            robot.mouseRelease(MouseButton.PRIMARY);
        }
    }

    /** A point in the window, on a node of some kind if there is one. */
    private Point2D somewhereOn(Predicate<Node> kind) {
        Parent root = scene.getRoot();
        root.applyCss();
        root.layout();
        Bounds window = root.localToScreen(root.getLayoutBounds());
        List<Bounds> places = new ArrayList<>();
        collect(root, kind, places);
        places.removeIf(place -> !window.contains(place));
        Bounds place = places.isEmpty() ? window : pick(places);
        return new Point2D(
                place.getMinX() + random.nextDouble() * (place.getWidth() - 1),
                place.getMinY() + random.nextDouble() * (place.getHeight() - 1));
    }

    /** In the order of the tree, so that a seed picks the same node again. */
    private static void collect(Node node, Predicate<Node> kind, List<Bounds> places) {
        if (node.isVisible() && kind.test(node)) {
            places.add(node.localToScreen(node.getLayoutBounds()));
        }
        // How the dice tumble inside a tray is left to chance.
        if (node.isVisible() && node instanceof Parent parent && !(node instanceof TrayView)) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, kind, places));
        }
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
