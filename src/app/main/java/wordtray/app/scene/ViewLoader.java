package wordtray.app.scene;

import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import wordtray.text.Messages;

/** The one FXML loader. A file may use the messages as {@code %key}, or as the object {@code $messages}. */
public record ViewLoader(Messages messages) {
    /** Loads {@code Foo.fxml} from beside a {@code FooView}, with that view as its controller. */
    public Parent load(Object view) {
        String file = view.getClass().getSimpleName().replaceFirst("View$", ".fxml");
        FXMLLoader loader = new FXMLLoader(view.getClass().getResource(file), messages.bundle());
        loader.setControllerFactory(_ -> view);
        loader.getNamespace().put("messages", messages);
        try {
            Parent root = loader.load();
            // Bindings hold their sources weakly, so the view and its view-model must live as long as their nodes do.
            root.getProperties().put(ViewLoader.class, view);
            return root;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
