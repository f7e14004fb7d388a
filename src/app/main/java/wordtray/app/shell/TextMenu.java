package wordtray.app.shell;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import wordtray.text.Messages;

/** The menu of every text field. JavaFX's own follows the system's language, and lacks some of ours. */
final class TextMenu {
    private TextMenu() {}

    static void install(Scene scene, Messages messages) {
        scene.addEventFilter(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                request -> Stream.iterate(
                                request.getTarget() instanceof Node node ? node : null,
                                Objects::nonNull,
                                Node::getParent)
                        .filter(TextInputControl.class::isInstance)
                        .map(TextInputControl.class::cast)
                        .filter(field -> field.getContextMenu() == null)
                        .forEach(field -> field.setContextMenu(menu(field, messages))));
    }

    private static ContextMenu menu(TextInputControl field, Messages messages) {
        MenuItem cut = item(messages.get("text.cut"), field::cut);
        MenuItem paste = item(messages.get("paste"), field::paste);
        Stream.of(cut, paste).forEach(item -> item.setVisible(field.isEditable()));
        return new ContextMenu(
                cut,
                item(messages.get("text.copy"), field::copy),
                paste,
                item(messages.get("text.all"), field::selectAll));
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(_ -> action.run());
        return item;
    }
}
