package wordtray.app.players;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Switch;
import wordtray.app.pictures.AvatarPicture;
import wordtray.app.scene.Nodes;
import wordtray.core.players.Avatar;
import wordtray.text.Messages;

/** Binds {@code PlayerCard.fxml}: one player's form, with a button beside the name. */
public final class PlayerCardView {
    private final PlayerForm form;
    private final String prompt;
    private final Button action;
    private final Messages messages;

    @FXML
    private Pane top;

    @FXML
    private TextField name;

    @FXML
    private Label problem;

    @FXML
    private Pane faces;

    @FXML
    private Switch child;

    PlayerCardView(PlayerForm form, String prompt, Button action, Messages messages) {
        this.form = form;
        this.prompt = prompt;
        this.action = action;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        name.textProperty().bindBidirectional(form.name());
        name.setPromptText(prompt);
        Labels.name(name, messages.get("import.name"));
        problem.textProperty().bind(form.problem());
        Nodes.showWhen(problem, problem.textProperty().isNotEmpty());
        child.selectedProperty().bindBidirectional(form.child());
        Choosers.fill(faces, form.avatar(), Avatar::name);
        for (Node face : faces.getChildren()) {
            ToggleButton button = (ToggleButton) face;
            button.setGraphic(new AvatarPicture(Avatar.valueOf(button.getId())));
        }
        top.getChildren().add(action);
    }
}
