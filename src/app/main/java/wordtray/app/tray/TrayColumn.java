package wordtray.app.tray;

import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Stacks three children: a heading, the largest square that fits, and a footing.  They are centred and as
 * wide as the square, so that their edges line up with the tray's.
 */
public final class TrayColumn extends Pane {
    private static final double GAP = 12;

    @Override
    protected void layoutChildren() {
        Node heading = getChildren().get(0);
        Node footing = getChildren().get(2);
        double above = snapSizeY(heading.prefHeight(getWidth())) + GAP;
        double below = snapSizeY(footing.prefHeight(getWidth())) + GAP;
        double side = Math.floor(Math.max(0, Math.min(getWidth(), getHeight() - above - below)));
        double spare = getHeight() - above - side - below;
        double left = snapPositionX((getWidth() - side) / 2);
        double top = snapPositionY(spare / 2);
        heading.resizeRelocate(left, top, side, above - GAP);
        getChildren().get(1).resizeRelocate(left, top + above, side, side);
        footing.resizeRelocate(left, top + above + side + GAP, side, below - GAP);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }
}
