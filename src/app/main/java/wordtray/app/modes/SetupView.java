package wordtray.app.modes;

import java.time.Duration;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.controls.Choice;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.FormRow;
import wordtray.core.contest.Strength;
import wordtray.core.rules.ClockRule;
import wordtray.service.settings.DiceType;
import wordtray.text.Messages;

/** Binds {@code Setup.fxml}. */
public final class SetupView {
    @FXML
    private FormRow gameRow;

    @FXML
    private SegmentedButton game;

    @FXML
    private Pane rivals;

    @FXML
    private ChoiceBox<DiceType> dice;

    @FXML
    private FormRow rulesRow;

    @FXML
    private SegmentedButton rules;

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
    private SegmentedButton richness;

    private final SetupViewModel model;
    private final Messages messages;

    public SetupView(SetupViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    public SetupViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        Choosers.bind(game, model.game());
        Choosers.bind(dice, model.dice());
        Choosers.bind(rules, model.rules());
        Choosers.bind(minLength, model.minLength());
        Choosers.bind(clock, model.clock());
        Choosers.bind(seconds, model.time());
        Choosers.bind(richness, model.richness());
        gameRow.aboutProperty().bind(model.aboutGame());
        rulesRow.aboutProperty().bind(model.aboutRules());
        clockRow.aboutProperty().bind(model.aboutClock());
        richnessRow.aboutProperty().bind(model.aboutRichness());
        model.rivals().forEach(this::addSeat);
    }

    @FXML
    void start() {
        model.start();
    }

    private void addSeat(Choice<Optional<Strength>> seat) {
        ChoiceBox<Optional<Strength>> strength = new ChoiceBox<>();
        Choosers.bind(strength, seat);
        FormRow row = new FormRow();
        row.setTitle(messages.get("rivals.seat", rivals.getChildren().size()));
        row.getChildren().add(strength);
        rivals.getChildren().add(row);
    }
}
