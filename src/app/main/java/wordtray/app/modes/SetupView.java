package wordtray.app.modes;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.common.Choice;
import wordtray.app.common.Choosers;
import wordtray.app.common.FormRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;
import wordtray.app.settings.GameChoices;
import wordtray.app.settings.Mode;

/** Binds {@code Setup.fxml}. */
public final class SetupView {
    private final SetupViewModel model;

    @FXML
    private Label title;

    @FXML
    private Label about;

    @FXML
    private FormRow gameRow;

    @FXML
    private SegmentedButton game;

    @FXML
    private Pane rivals;

    @FXML
    private Pane custom;

    @FXML
    private ChoiceBox<String> dice;

    @FXML
    private FormRow rulesRow;

    @FXML
    private SegmentedButton rules;

    @FXML
    private ChoiceBox<Integer> minLength;

    @FXML
    private FormRow clockRow;

    @FXML
    private ChoiceBox<String> clock;

    @FXML
    private FormRow timeRow;

    @FXML
    private ChoiceBox<Integer> seconds;

    @FXML
    private FormRow richnessRow;

    @FXML
    private SegmentedButton richness;

    @FXML
    private Button start;

    public SetupView(SetupViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        GameChoices choices = model.choices();
        title.setText(choices.mode().name().apply(model.mode()));
        about.setText(Messages.say("mode." + model.mode() + ".about"));
        Choosers.bind(game, choices.game());
        Choosers.bind(dice, choices.dice());
        Choosers.bind(rules, choices.rules());
        Choosers.bind(minLength, choices.minLength());
        Choosers.bind(clock, choices.clock());
        Choosers.bind(seconds, choices.seconds());
        Choosers.bind(richness, choices.richness());
        gameRow.aboutProperty().bind(model.about("game", choices.game()));
        rulesRow.aboutProperty().bind(model.about("rules", choices.rules()));
        clockRow.aboutProperty().bind(model.about("clock", choices.clock()));
        richnessRow.aboutProperty().bind(model.about("richness", choices.richness()));
        Views.showWhen(custom, choices.isCustom());
        Views.showIf(clockRow, model.offersClocks());
        Views.showWhen(timeRow, model.offersTime());
        Views.showIf(rivals, model.mode() == Mode.RIVALS);
        choices.rivals().forEach(this::addSeat);
        start.setOnAction(_ -> model.start());
    }

    private void addSeat(Choice<String> seat) {
        ChoiceBox<String> strength = new ChoiceBox<>();
        Choosers.bind(strength, seat);
        FormRow row = new FormRow();
        row.setTitle(Messages.say("rivals.seat", rivals.getChildren().size()));
        row.getChildren().add(strength);
        rivals.getChildren().add(row);
    }
}
