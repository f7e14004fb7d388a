package wordtray.app.players;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.scene.Nodes;
import wordtray.app.scene.ViewLoader;
import wordtray.core.players.Player;
import wordtray.text.Messages;

/** Binds {@code PlayerList.fxml}. */
public final class PlayerListView {
    private final PlayerListViewModel model;
    private final ViewLoader views;
    private final Messages messages;

    @FXML
    private Pane cards;

    @FXML
    private BorderPane newcomer;

    public PlayerListView(PlayerListViewModel model, ViewLoader views) {
        this.model = model;
        this.views = views;
        this.messages = views.messages();
    }

    @FXML
    void initialize() {
        Button add = new Button(messages.get("lobby.add"), new FontIcon(Feather.USER_PLUS));
        add.setId("add");
        add.getStyleClass().add("accent");
        add.setOnAction(_ -> model.add());
        Parent form = views.load(new PlayerCardView(model.newcomer(), messages.get("import.name"), add, messages));
        TextField name = (TextField) form.lookup("#name");
        name.setOnAction(_ -> model.add());
        newcomer.setCenter(form);
        Nodes.focusWhenShown(name);
        model.players().subscribe(this::showPlayers);
        showPlayers();
    }

    private void showPlayers() {
        cards.getChildren().setAll(model.players().stream().map(this::card).toList());
    }

    private Node card(Player player) {
        Button delete = new Button(messages.get("history.delete"));
        delete.setId("delete");
        delete.getStyleClass().add("remove");
        delete.setOnAction(_ -> model.delete(player));
        Nodes.showIf(delete, model.canDelete());
        Parent card = views.load(
                new PlayerCardView(model.edit(player), messages.games().name(player), delete, messages));
        card.setId("player" + player.number());
        card.getStyleClass().addAll("card", "group");
        return card;
    }
}
