package wordtray.app.scores;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.text.ScoreBand;

/** What words of each length score, as a row of boxes. */
public final class ScoreBands extends HBox {
    public ScoreBands() {
        getStyleClass().add("bands");
    }

    public void show(List<ScoreBand> bands) {
        getChildren().setAll(bands.stream().map(ScoreBands::box).toList());
    }

    private static Node box(ScoreBand band) {
        VBox box = new VBox(Labels.of(band.letters(), "date"), Labels.of(band.points(), "holder"));
        box.getStyleClass().add("band");
        setHgrow(box, Priority.ALWAYS);
        return box;
    }
}
