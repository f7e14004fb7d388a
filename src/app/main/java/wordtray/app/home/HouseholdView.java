package wordtray.app.home;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.pictures.AvatarPicture;

/** Binds {@code Household.fxml}: a button for each player. */
public final class HouseholdView {
    private final HouseholdViewModel model;

    @FXML
    private Pane players;

    public HouseholdView(HouseholdViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        model.rows()
                .subscribe(rows -> players.getChildren()
                        .setAll(rows.stream().map(this::button).toList()));
    }

    @FXML
    void edit() {
        model.edit();
    }

    private Node button(HouseholdViewModel.Row row) {
        Label name = Labels.of(row.name(), "holder");
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        FontIcon tick = new FontIcon(Feather.CHECK);
        tick.setVisible(row.playing());
        ToggleButton button = new ToggleButton(
                "", new HBox(tick, new AvatarPicture(row.player().avatar()), name, Labels.fixed(row.today(), "date")));
        button.setId("player" + row.player().number());
        button.getStyleClass().add("member");
        button.setAccessibleText(row.name() + ", " + row.today());
        button.setSelected(row.playing());
        button.setOnAction(_ -> model.choose(row.player()));
        return button;
    }
}
