package wordtray.app.trail;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polyline;

/** Spreads some stops evenly, up and down in turn, and joins them with a dotted path. */
final class StopRow extends Pane {
    private final Polyline path = new Polyline();
    private final List<Node> stops;

    StopRow(List<Node> stops) {
        this.stops = stops;
        path.getStyleClass().add("trail-path");
        path.setManaged(false);
        getChildren().add(path);
        getChildren().addAll(stops);
        getStyleClass().add("stop-row");
    }

    @Override
    protected void layoutChildren() {
        List<Double> points = new ArrayList<>();
        for (int index = 0; index < stops.size(); index++) {
            Node stop = stops.get(index);
            double width = stop.prefWidth(-1);
            double height = stop.prefHeight(width);
            double x = (index + 0.5) * getWidth() / stops.size();
            double top = index % 2 == 0 ? getHeight() - height : 0;
            stop.resizeRelocate(x - width / 2, top, width, height);
            points.addAll(List.of(x, top + width / 2));
        }
        path.getPoints().setAll(points);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }
}
