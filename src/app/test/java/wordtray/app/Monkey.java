package wordtray.app;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
import javafx.scene.input.MouseButton;
import wordtray.app.common.Shortcut;
import wordtray.app.tray.TrayView;

/** Clicks, drags, types and resizes at random. */
final class Monkey {
    /** These open the system's own dialogs, or delete rounds on purpose. */
    private static final Set<String> FORBIDDEN = Set.of("export", "importWords", "importDice", "confirm");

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

    Monkey(Player player, long seed) {
        this.player = player;
        this.random = new Random(seed);
        this.scene = player.stage().getScene();
        player.interact(() -> scene.addEventFilter(ActionEvent.ACTION, action -> {
            if (action.getTarget() instanceof Node node && node.getId() != null && FORBIDDEN.contains(node.getId())) {
                action.consume();
            }
        }));
    }

    void act() {
        int roll = random.nextInt(100);
        if (roll < 35) {
            player.jumpTo(somewhereOn(node -> node instanceof ButtonBase || node.isFocusTraversable()));
            player.clickOn();
        } else if (roll < 42) {
            player.jumpTo(somewhereOn(_ -> true));
            player.clickOn(pick(List.of(MouseButton.PRIMARY, MouseButton.SECONDARY)));
        } else if (roll < 57) {
            drag();
        } else if (roll < 87) {
            player.type(pick(KEYS));
        } else if (roll < 97) {
            player.use(pick(List.of(Shortcut.values())));
        } else {
            resize();
        }
        player.ticker().jump(Duration.ofMillis(random.nextInt(3000)));
    }

    private void drag() {
        player.jumpTo(somewhereOn(node -> node instanceof TrayView || node instanceof ScrollBar));
        player.press(MouseButton.PRIMARY);
        for (int stop = random.nextInt(3); stop >= 0; stop--) {
            player.jumpTo(somewhereOn(node -> node instanceof TrayView));
        }
        player.release(MouseButton.PRIMARY);
    }

    private void resize() {
        player.interactNoWait(() -> {
            player.stage().setWidth(random.nextInt(800, 1000));
            player.stage().setHeight(random.nextInt(560, 1000));
        });
    }

    /** A point on a node of some kind, or on the window if it has none. */
    private Point2D somewhereOn(Predicate<Node> kind) {
        List<Bounds> places = new ArrayList<>();
        player.interactNoWait(() -> {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            collect(scene.getRoot(), kind, places);
            if (places.isEmpty()) {
                places.add(scene.getRoot().localToScreen(scene.getRoot().getLayoutBounds()));
            }
        });
        Bounds place = pick(places);
        return new Point2D(
                place.getMinX() + random.nextDouble() * place.getWidth(),
                place.getMinY() + random.nextDouble() * place.getHeight());
    }

    /** In the order of the tree, so that a seed picks the same node again. */
    private static void collect(Node node, Predicate<Node> kind, List<Bounds> places) {
        if (node.isVisible() && kind.test(node)) {
            places.add(node.localToScreen(node.getLayoutBounds()));
        }
        if (node.isVisible() && node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, kind, places));
        }
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
