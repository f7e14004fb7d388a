package wordtray.app.modes;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Map;
import java.util.function.Function;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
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
import wordtray.app.common.Choice;
import wordtray.app.common.Choosers;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Views;
import wordtray.app.settings.Mode;

/** Binds {@code Modes.fxml}: the ways to play, each with a line about it, beside the page of the chosen one. */
public final class ModesView {
    private static final Map<Mode, Feather> ICONS = Map.of(
            Mode.GAME, Feather.GRID,
            Mode.UNTIMED, Feather.COFFEE,
            Mode.RIVALS, Feather.CPU,
            Mode.DAILY, Feather.CALENDAR,
            Mode.CODE, Feather.SEND,
            Mode.TABLE, Feather.USERS,
            Mode.SOLVE, Feather.SEARCH);

    private final ToggleGroup group = new ToggleGroup();
    private final Choice<Mode> mode;
    private final Function<Mode, Node> pages;
    private final Navigator navigator;

    @FXML
    private Button home;

    @FXML
    private Pane modes;

    @FXML
    private BorderPane page;

    public ModesView(Choice<Mode> mode, Function<Mode, Node> pages, Navigator navigator) {
        this.mode = mode;
        this.pages = pages;
        this.navigator = navigator;
    }

    @FXML
    void initialize() {
        Views.wayBack(home, () -> navigator.go(Place.HOME));
        mode.values().forEach(value -> modes.getChildren().add(button(value)));
        Views.whileShown(page, _ -> {
            Subscription following = mode.value().subscribe(chosen -> page.setCenter(pages.apply(chosen)));
            enterPage();
            return following;
        });
    }

    /** The keys go to the page's text if it has any, and otherwise Enter plays. */
    private void enterPage() {
        requireNonNullElseGet(page.lookup("#text"), () -> page.lookup("#start")).requestFocus();
    }

    private ToggleButton button(Mode value) {
        ToggleButton button = Choosers.button(mode, value);
        Label about = Views.label(Messages.say("mode." + value), "date");
        button.setToggleGroup(group);
        button.addEventHandler(ActionEvent.ACTION, _ -> enterPage());
        button.setId("mode-" + value);
        button.setGraphic(
                new HBox(new FontIcon(ICONS.get(value)), new VBox(Views.label(button.getText(), "holder"), about)));
        button.setAccessibleHelp(about.getText());
        button.getStyleClass().add("mode");
        return button;
    }
}
