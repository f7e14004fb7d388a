package wordtray.app.scene;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.util.Subscription;

/** Ties a node to a condition, or to its time in a scene, where FXML cannot. */
public final class Nodes {
    private Nodes() {}

    /** Shows a node, and gives it room, only while the condition holds. */
    public static void showWhen(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
    }

    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Keeps a CSS pseudo-class in step with a condition. */
    public static void styleWhen(Node node, String pseudoClass, ObservableValue<Boolean> condition) {
        // A mapped value is collected unless something holds it.
        node.getProperties().put(pseudoClass, condition);
        condition.subscribe(holds ->
                node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), Boolean.TRUE.equals(holds)));
    }

    /** Runs an action when the node joins a scene, and ends the subscription that it gives when the node leaves. */
    public static void whileShown(Node node, Function<Scene, Subscription> action) {
        AtomicReference<Subscription> current = new AtomicReference<>(Subscription.EMPTY);
        node.sceneProperty().subscribe(scene -> {
            requireNonNull(current.getAndSet(Subscription.EMPTY)).unsubscribe();
            if (scene != null) {
                current.set(action.apply(scene));
            }
        });
    }

    /** Gives a node the focus once it is in a scene. Inside a scroll pane, that is not until the first layout. */
    public static void focusWhenShown(Node node) {
        whileShown(node, _ -> {
            Platform.runLater(node::requestFocus);
            return Subscription.EMPTY;
        });
    }

    /** Puts a node in the middle of a scroll pane, unless all of it can be seen already. */
    public static void scrollTo(ScrollPane pane, Node node) {
        pane.applyCss();
        pane.layout();
        Bounds wanted = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double window = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - window;
        double top = pane.getVvalue() * hidden;
        if (hidden > 0 && (wanted.getMinY() < top || wanted.getMaxY() > top + window)) {
            pane.setVvalue(Math.clamp((wanted.getCenterY() - window / 2) / hidden, 0, 1));
        }
    }

    /** Sees a scene's events before any node does, until the subscription ends. */
    public static <E extends Event> Subscription filter(Scene scene, EventType<E> type, EventHandler<E> filter) {
        scene.addEventFilter(type, filter);
        return () -> scene.removeEventFilter(type, filter);
    }

    /** Runs an action every few seconds while a node is in a scene. A timeline would cost a pulse in every frame. */
    public static void repeatWhileShown(Node node, Runnable action) {
        whileShown(node, _ -> {
            ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
                    Thread.ofVirtual().factory());
            var _ = timer.scheduleWithFixedDelay(() -> Platform.runLater(action), 5, 5, TimeUnit.SECONDS);
            return timer::shutdownNow;
        });
    }
}
