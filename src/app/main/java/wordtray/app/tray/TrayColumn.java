package wordtray.app.tray;

import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Stacks three children: a heading, the largest square that fits, and a footing. By default they are centred and as
 * wide as the square, so that their edges line up with the tray's.
 */
public final class TrayColumn extends Pane {
    private static final double GAP = 12;

    private boolean footingGrows;

    /** Whether the heading and footing take the full width, and the footing any spare height. */
    public boolean isFootingGrows() {
        return footingGrows;
    }

    public void setFootingGrows(boolean grows) {
        footingGrows = grows;
    }

    @Override
    protected void layoutChildren() {
        Node heading = getChildren().get(0);
        Node footing = getChildren().get(2);
        double above = snapSizeY(heading.prefHeight(getWidth())) + GAP;
        double below = snapSizeY(footing.prefHeight(getWidth())) + GAP;
        double side = Math.floor(Math.max(0, Math.min(getWidth(), getHeight() - above - below)));
        double spare = getHeight() - above - side - below;
        double left = snapPositionX((getWidth() - side) / 2);
        double top = footingGrows ? 0 : snapPositionY(spare / 2);
        double edge = footingGrows ? 0 : left;
        double width = footingGrows ? getWidth() : side;
        heading.resizeRelocate(edge, top, width, above - GAP);
        getChildren().get(1).resizeRelocate(left, top + above, side, side);
        footing.resizeRelocate(edge, top + above + side + GAP, width, below - GAP + (footingGrows ? spare : 0));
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
