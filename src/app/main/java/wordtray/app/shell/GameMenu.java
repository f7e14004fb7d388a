package wordtray.app.shell;

import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;

/** The commands that work on every screen. macOS shows them in its menu bar; elsewhere they are only shortcuts. */
public final class GameMenu {
    private GameMenu() {}

    public static MenuBar of(Navigator navigator, Stage stage, boolean mac) {
        MenuBar bar = new MenuBar(
                new Menu(
                        Messages.say("menu.game"),
                        null,
                        item("menu.play", "Shortcut+N", () -> navigator.play(Wish.Fresh.USUAL)),
                        item("menu.modes", "Shortcut+G", () -> navigator.go(Place.MODES)),
                        item("menu.daily", "Shortcut+D", () -> navigator.go(Place.DAILY)),
                        item("practice.title", "Shortcut+T", () -> navigator.play(Wish.Fresh.PRACTICE)),
                        item("settings.title", "Shortcut+Comma", () -> navigator.go(Place.SETTINGS))),
                new Menu(
                        Messages.say("menu.view"),
                        null,
                        item("home", "Shortcut+1", () -> navigator.go(Place.HOME)),
                        item("scores.title", "Shortcut+2", () -> navigator.go(Place.SCORES)),
                        item("history.title", "Shortcut+3", () -> navigator.go(Place.HISTORY)),
                        item("statistics.title", "Shortcut+4", () -> navigator.go(Place.STATISTICS)),
                        item(
                                "menu.fullScreen",
                                mac ? "Ctrl+Shortcut+F" : "F11",
                                () -> stage.setFullScreen(!stage.isFullScreen()))),
                new Menu(Messages.say("menu.help"), null, item("menu.about", "F1", () -> navigator.go(Place.ABOUT))));
        bar.setUseSystemMenuBar(true);
        bar.setManaged(false);
        return bar;
    }

    /** Puts the commands in a window whose root is a pane. */
    public static void install(Navigator navigator, Stage stage) {
        boolean mac = System.getProperty("os.name", "").startsWith("Mac");
        MenuBar bar = of(navigator, stage, mac);
        if (mac) {
            ((Pane) stage.getScene().getRoot()).getChildren().add(bar);
        } else {
            bar.getMenus().stream()
                    .flatMap(menu -> menu.getItems().stream())
                    .forEach(item -> Views.shortcut(stage.getScene(), item.getAccelerator(), item::fire));
        }
    }

    private static MenuItem item(String label, String keys, Runnable action) {
        MenuItem item = new MenuItem(Messages.say(label));
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.setOnAction(_ -> action.run());
        return item;
    }
}
