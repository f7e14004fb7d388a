package wordtray.app.pictures;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** A picture that is drawn in units of its own, and scaled to fit whatever room it is given. */
public class Drawing extends Region {
    private final Group shapes = new Group();
    private final Scale scale = new Scale();
    private final double across;
    private final double down;

    public Drawing(double across, double down) {
        this.across = across;
        this.down = down;
        shapes.getTransforms().add(scale);
        shapes.setManaged(false);
        getChildren().add(shapes);
        getStyleClass().add("drawing");
        setMouseTransparent(true);
    }

    protected final ObservableList<Node> shapes() {
        return shapes.getChildren();
    }

    protected static <T extends Node> T styled(T shape, String... styles) {
        shape.getStyleClass().addAll(styles);
        return shape;
    }

    @Override
    protected void layoutChildren() {
        double fit = Math.max(0.01, Math.min(getWidth() / across, getHeight() / down));
        scale.setX(fit);
        scale.setY(fit);
        shapes.setLayoutX((getWidth() - fit * across) / 2);
        shapes.setLayoutY((getHeight() - fit * down) / 2);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    /** It is decoration, so a screen reader is shown none of its parts. */
    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.CHILDREN
                ? FXCollections.emptyObservableList()
                : super.queryAccessibleAttribute(attribute, parameters);
    }
}
