package wordtray.app.common;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;

/** The one FXML loader, and the helpers that every view needs. */
public final class Views {
    private Views() {}

    /** Loads {@code Foo.fxml} from beside a {@code FooView}, with that view as its controller. */
    public static Parent load(Object view) {
        String file = view.getClass().getSimpleName().replaceFirst("View$", ".fxml");
        FXMLLoader loader = new FXMLLoader(view.getClass().getResource(file), Messages.bundle());
        loader.setControllerFactory(_ -> view);
        try {
            return loader.load();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Shows a node, and gives it room, only while the condition holds. */
    public static void showWhen(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
    }

    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** Keeps a CSS pseudo-class in step with a condition. */
    public static void styleWhen(Node node, String pseudoClass, ObservableValue<Boolean> condition) {
        // A mapped value is collected unless something holds it.
        node.getProperties().put(pseudoClass, condition);
        condition.subscribe(holds ->
                node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), Boolean.TRUE.equals(holds)));
    }

    /** Makes toggle buttons behave as tabs: a click on the selected one leaves it selected. */
    public static void keepOneSelected(List<ToggleButton> buttons) {
        buttons.forEach(button -> button.setOnAction(_ -> button.setSelected(true)));
    }

    /** Tab moves the focus on, as it does from any other field. */
    public static void leaveOnTab(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB) {
                key.consume();
                area.requestFocusTraversal(key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            }
        });
    }

    /** Makes a button the way out of a screen, which Escape takes too. */
    public static void wayBack(Button button, Runnable action) {
        button.setCancelButton(true);
        button.setOnAction(_ -> action.run());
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

    /** Lets a shortcut press a button while it is shown. */
    public static void shortcut(ButtonBase button, Shortcut shortcut) {
        KeyCombination keys = shortcut.keys();
        button.setTooltip(new Tooltip(keys.getDisplayText()));
        whileShown(button, scene -> shortcut(scene, keys, button::fire));
    }

    /** A filter and not an accelerator, or a text field with the focus would take the keys first. */
    public static Subscription shortcut(Scene scene, KeyCombination keys, Runnable action) {
        return filter(scene, KeyEvent.KEY_PRESSED, event -> {
            if (keys.match(event)) {
                event.consume();
                action.run();
            }
        });
    }

    /** Sees a scene's events before any node does, until the subscription ends. */
    public static <E extends Event> Subscription filter(Scene scene, EventType<E> type, EventHandler<E> filter) {
        scene.addEventFilter(type, filter);
        return () -> scene.removeEventFilter(type, filter);
    }
}
