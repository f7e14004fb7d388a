package wordtray.app.shell;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import wordtray.app.common.Messages;
import wordtray.app.common.Navigator;
import wordtray.app.common.Place;
import wordtray.app.common.Shortcut;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;

/** The commands that work on every screen. macOS shows them in its menu bar; elsewhere they are only shortcuts. */
public final class GameMenu {
    private GameMenu() {}

    /** Puts the commands in a window whose root is a pane. */
    public static void install(Navigator navigator, Stage stage, Runnable toggleSound) {
        Map<Shortcut, Runnable> game = new EnumMap<>(Shortcut.class);
        game.put(Shortcut.NEW_ROUND, () -> navigator.play(Wish.Fresh.USUAL));
        game.put(Shortcut.DAILY, () -> navigator.go(Place.DAILY));
        game.put(Shortcut.PRACTICE, () -> navigator.play(Wish.Fresh.PRACTICE));
        game.put(Shortcut.MODES, () -> navigator.go(Place.MODES));
        game.put(Shortcut.SETTINGS, () -> navigator.go(Place.SETTINGS));
        game.put(Shortcut.MUTE, toggleSound);
        Map<Shortcut, Runnable> view = new EnumMap<>(Shortcut.class);
        view.put(Shortcut.HOME, () -> navigator.go(Place.HOME));
        view.put(Shortcut.SCORES, () -> navigator.go(Place.SCORES));
        view.put(Shortcut.HISTORY, () -> navigator.go(Place.HISTORY));
        view.put(Shortcut.STATISTICS, () -> navigator.go(Place.STATISTICS));
        view.put(Shortcut.FULL_SCREEN, () -> stage.setFullScreen(!stage.isFullScreen()));
        Map<Shortcut, Runnable> help = Map.of(Shortcut.HELP, () -> navigator.go(Place.HELP));

        if (Shortcut.onMac()) {
            MenuBar bar = new MenuBar(menu("menu.game", game), menu("menu.view", view), menu("help.title", help));
            bar.setUseSystemMenuBar(true);
            bar.setManaged(false);
            ((Pane) stage.getScene().getRoot()).getChildren().add(bar);
        } else {
            Stream.of(game, view, help)
                    .forEach(commands -> commands.forEach(
                            (shortcut, action) -> Views.shortcut(stage.getScene(), shortcut.keys(), action)));
        }
    }

    private static Menu menu(String title, Map<Shortcut, Runnable> commands) {
        Menu menu = new Menu(Messages.say(title));
        commands.forEach((shortcut, action) -> {
            MenuItem item = new MenuItem(shortcut.label());
            item.setAccelerator(shortcut.keys());
            item.setOnAction(_ -> action.run());
            menu.getItems().add(item);
        });
        return menu;
    }
}
