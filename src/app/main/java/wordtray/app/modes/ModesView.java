package wordtray.app.modes;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Map;
import java.util.function.Function;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Nodes;

/** Binds {@code Modes.fxml}: the ways to play, each with a line about it, beside the page of the chosen one. */
public final class ModesView {
    private static final Map<ModePage, Feather> ICONS = Map.of(
            ModePage.GAME, Feather.GRID,
            ModePage.UNTIMED, Feather.COFFEE,
            ModePage.RIVALS, Feather.CPU,
            ModePage.DAILY, Feather.CALENDAR,
            ModePage.CODE, Feather.SEND,
            ModePage.TABLE, Feather.USERS,
            ModePage.SOLVE, Feather.SEARCH);

    private final ToggleGroup group = new ToggleGroup();
    private final ModesViewModel model;
    private final Function<ModePage, Node> pages;

    @FXML
    private Pane modes;

    @FXML
    private BorderPane page;

    public ModesView(ModesViewModel model, Function<ModePage, Node> pages) {
        this.model = model;
        this.pages = pages;
    }

    @FXML
    void initialize() {

        model.page().values().forEach(value -> modes.getChildren().add(button(value)));
        Nodes.whileShown(page, _ -> {
            Subscription following = model.page().value().subscribe(chosen -> page.setCenter(pages.apply(chosen)));
            enterPage();
            return following;
        });
    }

    @FXML
    void goHome() {
        model.goHome();
    }

    /** The keys go to the page's text if it has any, and otherwise Enter plays. */
    private void enterPage() {
        requireNonNullElseGet(page.lookup("#text"), () -> page.lookup("#start")).requestFocus();
    }

    private ToggleButton button(ModePage value) {
        ToggleButton button = Choosers.button(model.page(), value);
        Label about = Labels.of(model.about(value), "date");
        button.setToggleGroup(group);
        button.addEventHandler(ActionEvent.ACTION, _ -> enterPage());
        button.setId("mode-" + value);
        button.setGraphic(
                new HBox(new FontIcon(ICONS.get(value)), new VBox(Labels.of(button.getText(), "holder"), about)));
        button.setAccessibleHelp(about.getText());
        button.getStyleClass().add("mode");
        return button;
    }
}
