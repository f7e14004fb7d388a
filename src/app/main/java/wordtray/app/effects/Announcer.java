package wordtray.app.effects;

import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * Has a screen reader speak a line. JavaFX has no live regions, so the line is reported as the item in focus, which
 * Windows and macOS both pass on. The real focus stays where it is, and typing goes on.
 *
 * <p>A node reports nothing until a screen reader has asked about it. So this must be the root of the scene, which
 * stands above whatever the reader is on.
 */
final class Announcer extends StackPane {
    private final Group lines = new Group();

    Announcer() {
        lines.setManaged(false);
        getChildren().add(lines);
    }

    /** Each line is a new node, or one that is said twice would be spoken once. */
    void say(String line) {
        lines.getChildren().setAll(new Line(line));
        notifyAccessibleAttributeChanged(AccessibleAttribute.FOCUS_ITEM);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.FOCUS_ITEM
                        && !lines.getChildren().isEmpty()
                ? lines.getChildren().getFirst()
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    private static final class Line extends Region {
        Line(String text) {
            setAccessibleRole(AccessibleRole.TEXT);
            setAccessibleText(text);
        }

        @Override
        public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
            return attribute == AccessibleAttribute.FOCUSED
                    ? true
                    : super.queryAccessibleAttribute(attribute, parameters);
        }
    }
}
