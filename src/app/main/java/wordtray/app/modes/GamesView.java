package wordtray.app.modes;

import java.time.Duration;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.FormRow;
import wordtray.app.controls.Tile;
import wordtray.app.pictures.TrayPicture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.app.scores.ScoreBands;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.service.settings.DiceType;
import wordtray.service.settings.GameType;

/** Binds {@code Games.fxml}: a gallery of the games, and the form of the custom one. */
public final class GamesView {

    @Bound
    private final GamesViewModel model;

    @FXML
    private Pane gallery;

    @FXML
    private ScoreBands bands;

    @FXML
    private Button start;

    @FXML
    private ChoiceBox<DiceType> dice;

    @FXML
    private FormRow rulesRow;

    @FXML
    private ChoiceBox<RuleSet> rules;

    @FXML
    private ChoiceBox<Integer> minLength;

    @FXML
    private FormRow clockRow;

    @FXML
    private ChoiceBox<ClockRule> clock;

    @FXML
    private ChoiceBox<Duration> seconds;

    @FXML
    private FormRow richnessRow;

    @FXML
    private ChoiceBox<Richness> richness;

    public GamesView(GamesViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Choosers.bind(gallery, model.game(), this::tile);
        model.bands().subscribe(bands::show);
        Choosers.bind(dice, model.dice());
        Choosers.bind(rules, model.rules());
        Choosers.bind(minLength, model.minLength());
        Choosers.bind(clock, model.clock());
        Choosers.bind(seconds, model.time());
        Choosers.bind(richness, model.richness());
        rulesRow.aboutProperty().bind(model.aboutRules());
        clockRow.aboutProperty().bind(model.aboutClock());
        richnessRow.aboutProperty().bind(model.aboutRichness());
        Nodes.focusWhenShown(start);
    }

    private Tile tile(GameType type) {
        TrayPicture picture = new TrayPicture();
        model.pictureOf(type, picture::show);
        Tile tile = new Tile();
        tile.getPicture().add(picture);
        tile.show(model.caption(type));
        return tile;
    }
}
