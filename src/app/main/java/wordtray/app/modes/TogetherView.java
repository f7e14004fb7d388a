package wordtray.app.modes;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import wordtray.app.controls.Labels;
import wordtray.app.navigation.Shortcut;
import wordtray.app.pictures.RivalFace;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.core.players.FriendId;
import wordtray.core.players.Nametag;
import wordtray.core.rivals.Strength;

/** Binds {@code Together.fxml}. */
public final class TogetherView {

    @Bound
    private final TogetherViewModel model;

    @FXML
    private Label title;

    @FXML
    private TextArea text;

    @FXML
    private Label line;

    @FXML
    private Button start;

    @FXML
    private Pane friends;

    @FXML
    private Pane rival;

    public TogetherView(TogetherViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        rival.getChildren().add(new RivalFace(Strength.KEEN));
        title.setLabelFor(text);
        text.textProperty().bindBidirectional(model.textProperty());
        Keys.leaveOnTab(text);
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && !model.unusable().getValue()) {
                key.consume();
                model.openCode();
            }
        });
        Nodes.styleWhen(line, "rejected", model.unusable());
        Keys.shortcut(start, Shortcut.CONFIRM);
        model.friends()
                .subscribe(() -> friends.getChildren()
                        .setAll(model.friends().stream().map(TogetherView::row).toList()));
        Nodes.focusWhenShown(text);
    }

    @FXML
    void paste() {
        text.selectAll();
        text.paste();
    }

    private static Node row(TogetherViewModel.Friend friend) {
        Label name = Labels.of(friend.name(), "holder");
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox row = new HBox(
                RivalFace.of(Nametag.of(new FriendId(friend.name()))), name, Labels.fixed(friend.record(), "quiet"));
        row.getStyleClass().add("seat");
        return row;
    }
}
