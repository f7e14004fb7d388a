package wordtray.app;

import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import wordtray.app.navigation.Shortcut;
import wordtray.lexicon.language.Language;

/** Visits every screen, in whatever language the menus are, and has each one inspected. */
final class ScreenWalk {
    private final Player player;
    private final Language language;
    private final Consumer<String> inspection;

    /** The player is at the very first screen. The inspection is told how the screen was reached. */
    ScreenWalk(Player player, Language language, Consumer<String> inspection) {
        this.player = player;
        this.language = language;
        this.inspection = inspection;
    }

    void run() throws TimeoutException {
        player.garbage().keep();
        inspect("first");
        press("#goOn");
        visitDestinations(List.of(Shortcut.HOME, Shortcut.PROGRESS, Shortcut.HISTORY));
        visitClassroom();
        play("#together", "#rivals", "#start");
        press("#skip", "#missedTab", "#entriesTab", "#familiesTab", "#shareTab");
        player.use(Shortcut.HOME);
        press("#trail", "#stop1", "#hint", "#map", "#next", "#ask", "#ask", "#finish", "#finish", "#star");
        play("#daily", "#start");
        press("#shareTab", "#missedTab", "#keepLooking", "#finish", "#finish");
        player.use(Shortcut.PRACTICE);
        inspect("practice");
        press("#finish", "#finish", "#home", "#games");
        player.interact(player.lookup(".toggle-button.tile").nth(3).<ToggleButton>query()::fire);
        inspect("custom");
        press("#solve");
        player.paste("#text", language.demonstration().getFirst());
        press("#start", "#home");
        visitParty();
        visitDestinations(
                List.of(Shortcut.HOME, Shortcut.PROGRESS, Shortcut.HISTORY, Shortcut.SETTINGS, Shortcut.HELP));
        press("#about");
        visitImport();
    }

    private void visitDestinations(List<Shortcut> destinations) {
        for (Shortcut destination : destinations) {
            player.use(destination);
            inspect(destination.name());
        }
    }

    private void visitImport() {
        player.use(Shortcut.SETTINGS);
        press("#importWords");
        player.paste("#text", words().getFirst() + ": " + words().getLast());
        inspect("import");
    }

    private void visitClassroom() throws TimeoutException {
        player.use(Shortcut.HOME);
        press("#sets", "#printFresh", "#back");
        player.paste(
                "#text", String.join("\n", words()) + "\n" + words().getFirst().repeat(6));
        player.passTimeUntil("#larger");
        press("#save", "#delete", "#undo");
        player.paste("#name", words().getFirst());
        inspect("changed set");
        press("#play", "#finish", "#finish");
        press("#print");
    }

    private void visitParty() {
        press("#together", "#paper", "#listen", "#trouble");
        MenuButton add = player.lookup("#add").query();
        player.interact(add.getItems().getFirst()::fire);
        player.interact(add.getItems().getLast()::fire);
        player.interact(player.lookup("#teams").<MenuButton>query().getItems().get(1)::fire);
        player.fire("#child1");
        inspect("seats");
        player.fire("#shake");
        player.interact(() -> player.stage().setFullScreen(false));
        inspect("shaking");
        press("#pause", "#finish", "#finish", "#score", "#skip", "#allWords");
    }

    private void play(String... buttons) {
        player.use(Shortcut.HOME);
        press(buttons);
        player.type(KeyCode.SHIFT);
        player.enterBestWord(language);
        player.paste("#field", words().getFirst().repeat(2) + " ");
        inspect("round");
        press("#pause");
        finish();
    }

    private void finish() {
        press("#finish");
        if (player.sees("#finishQuestion")) {
            press("#finish");
        }
    }

    private List<String> words() {
        return language.demonstration().subList(1, 3);
    }

    private void press(String... buttons) {
        for (String button : buttons) {
            player.fire(button);
            inspection.accept(button);
        }
    }

    private void inspect(String step) {
        player.layOut();
        inspection.accept(step);
    }
}
