package wordtray.app.modes;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Tile;
import wordtray.app.pictures.FindsChart;
import wordtray.app.pictures.RivalFace;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.rivals.Strength;
import wordtray.text.Messages;

/** Binds {@code Rivals.fxml}. */
public final class RivalsView {

    @Bound
    private final RivalsViewModel model;

    private final Messages messages;

    @FXML
    private Pane gallery;

    @FXML
    private ChoiceBox<Optional<Strength>> second;

    @FXML
    private ChoiceBox<Optional<Strength>> third;

    @FXML
    private Button start;

    public RivalsView(RivalsViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Choosers.bind(gallery, model.seat(0), seat -> tile(seat.orElseThrow()));
        Choosers.bind(second, model.seat(1));
        Choosers.bind(third, model.seat(2));

        Nodes.focusWhenShown(start);
    }

    private Tile tile(Strength rival) {
        Label next = Labels.fixed(messages.get("rivals.next"), "badge");
        next.visibleProperty().bind(model.isNextToBeat(rival));
        RivalFace face = new RivalFace(rival);
        VBox.setVgrow(face, Priority.ALWAYS);
        FindsChart chart = new FindsChart();
        Tile tile = new Tile();
        tile.getPicture().add(new VBox(next, face, chart));
        Nodes.whileShown(
                tile,
                _ -> model.caption(rival)
                        .subscribe(tile::show)
                        .and(model.sample(rival).subscribe(finds -> chart.show(finds, model.sampleTime()))));
        return tile;
    }
}
