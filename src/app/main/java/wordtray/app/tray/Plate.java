package wordtray.app.tray;

import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/**
 * A large rounded rectangle, made of two plain ones and four discs. Without a graphics card, plain rectangles fill many
 * times faster than any other shape, and the tray is painted afresh in every frame of a shake.
 */
final class Plate extends Group {
    private static final double RADIUS = 27;

    private final String style;

    Plate(String style) {
        this.style = style;
    }

    void cover(Rectangle2D area) {
        double left = area.getMinX() + RADIUS;
        double top = area.getMinY() + RADIUS;
        double right = area.getMaxX() - RADIUS;
        double bottom = area.getMaxY() - RADIUS;
        getChildren()
                .setAll(
                        new Rectangle(left, area.getMinY(), right - left, area.getHeight()),
                        new Rectangle(area.getMinX(), top, area.getWidth(), bottom - top),
                        new Circle(left, top, RADIUS),
                        new Circle(right, top, RADIUS),
                        new Circle(left, bottom, RADIUS),
                        new Circle(right, bottom, RADIUS));
        getChildren().forEach(piece -> piece.getStyleClass().add(style));
    }
}
