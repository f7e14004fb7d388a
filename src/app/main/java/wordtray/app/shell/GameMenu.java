package wordtray.app.shell;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Keys;
import wordtray.core.mode.Practice;

/** The commands that work on every screen. macOS shows them in its menu bar; elsewhere they are only shortcuts. */
public final class GameMenu {
    private GameMenu() {}

    /** Puts the commands in a window whose root is a pane. */
    public static void install(
            Navigator navigator, Stage stage, Runnable toggleSound, Function<String, ObservableValue<String>> texts) {
        Map<Shortcut, Runnable> game = new EnumMap<>(Shortcut.class);
        game.put(Shortcut.NEW_ROUND, navigator::play);
        game.put(Shortcut.DAILY, () -> navigator.go(Destination.DAILY));
        game.put(Shortcut.PRACTICE, () -> navigator.play(new Practice()));
        game.put(Shortcut.GAMES, () -> navigator.go(Destination.GAMES));
        game.put(Shortcut.SETTINGS, () -> navigator.go(Destination.SETTINGS));
        game.put(Shortcut.MUTE, toggleSound);
        Map<Shortcut, Runnable> view = new EnumMap<>(Shortcut.class);
        view.put(Shortcut.HOME, () -> navigator.go(Destination.HOME));
        view.put(Shortcut.PROGRESS, () -> navigator.go(Destination.PROGRESS));
        view.put(Shortcut.HISTORY, () -> navigator.go(Destination.HISTORY));

        view.put(Shortcut.FULL_SCREEN, () -> stage.setFullScreen(!stage.isFullScreen()));
        Map<Shortcut, Runnable> help = Map.of(Shortcut.HELP, () -> navigator.go(Destination.HELP));

        if (Shortcut.onMac()) {
            MenuBar bar = new MenuBar(
                    menu("menu.game", game, texts), menu("menu.view", view, texts), menu("help.title", help, texts));
            bar.setUseSystemMenuBar(true);
            bar.setManaged(false);
            ((Pane) stage.getScene().getRoot()).getChildren().add(bar);
        } else {
            Stream.of(game, view, help)
                    .forEach(commands -> commands.forEach(
                            (shortcut, action) -> Keys.shortcut(stage.getScene(), shortcut.keys(), action)));
        }
    }

    private static Menu menu(
            String title, Map<Shortcut, Runnable> commands, Function<String, ObservableValue<String>> texts) {
        Menu menu = new Menu();
        menu.textProperty().bind(texts.apply(title));
        commands.forEach((shortcut, action) -> {
            MenuItem item = new MenuItem();
            item.textProperty().bind(texts.apply("shortcut." + shortcut));
            item.setAccelerator(shortcut.keys());
            item.setOnAction(_ -> action.run());
            menu.getItems().add(item);
        });
        return menu;
    }
}
