package wordtray.app.lobby;

import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.party.InvitationViewModel;
import wordtray.app.pictures.LetterTiles;
import wordtray.app.pictures.QrPicture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.party.Invitation;
import wordtray.party.Network;
import wordtray.text.Messages;

/** Binds {@code Invitation.fxml}: the lobby's codes, or why there are none. */
public final class InvitationView {
    /** With no phone for this long, the lobby says what to check. */
    private static final javafx.util.Duration PATIENCE = javafx.util.Duration.seconds(45);

    private final PauseTransition patience = new PauseTransition(PATIENCE);

    @Bound
    private final InvitationViewModel model;

    private final Messages messages;

    @FXML
    private Pane root;

    @FXML
    private Label heading;

    @FXML
    private Pane open;

    @FXML
    private QrPicture qr;

    @FXML
    private Label site;

    @FXML
    private BorderPane code;

    @FXML
    private Pane closed;

    @FXML
    private Label explanation;

    @FXML
    private Button listen;

    @FXML
    private Button otherPort;

    @FXML
    private ChoiceBox<Network> network;

    @FXML
    private ToggleButton trouble;

    @FXML
    private ScrollPane advice;

    @FXML
    private Label steps;

    public InvitationView(InvitationViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> listening = model.invitation().map(Optional::isPresent);
        Nodes.showWhen(open, listening);
        Nodes.showWhen(trouble, listening);
        Nodes.showWhen(closed, listening.map(is -> !is));
        closed.opacityProperty().bind(model.busy().map(is -> is ? 0 : 1));
        heading.textProperty().bind(listening.map(is -> messages.get(is ? "invite.scan" : "invite.phones")));
        explanation.textProperty().bind(model.explanation());
        listen.textProperty().bind(model.remedy());
        Nodes.showWhen(otherPort, model.isPortTaken());
        Nodes.showWhen(network, Bindings.size(model.networks()).greaterThan(1));
        Choosers.bind(network, model.networks(), model.network(), model::describe);
        Labels.name(network, messages.get("invite.networks"));
        Nodes.whileShown(
                root,
                _ -> model.invitation()
                        .subscribe(now -> now.ifPresent(this::show))
                        .and(patience::stop));
        steps.setText(model.advice());
        Nodes.showWhen(advice, trouble.selectedProperty());
        patience.setOnFinished(_ -> trouble.setSelected(trouble.isSelected() || model.isUnvisited()));
    }

    private void show(Invitation invitation) {
        patience.playFromStart();
        qr.show(invitation.squares());
        qr.setAccessibleText(invitation.link());
        site.setText(messages.get("invite.site", invitation.site()));
        code.setCenter(new LetterTiles(invitation.room().code().toLowerCase(Locale.ROOT)));
    }
}
