package wordtray.app.scene;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import wordtray.app.navigation.Destination;
import wordtray.text.Messages;

/**
 * The one FXML loader. A file may use the messages as {@code %key} or as the object {@code $messages}, its view's
 * {@link Bound} view-models, and a way to any screen, such as {@code onAction="$go.HOME"}.
 */
public record ViewLoader(Messages messages, Consumer<Destination> go) {
    /** Loads {@code Foo.fxml} from beside a {@code FooView}, with that view as its controller. */
    public Parent load(Object view) {
        String file = view.getClass().getSimpleName().replaceFirst("View$", ".fxml");
        FXMLLoader loader = new FXMLLoader(view.getClass().getResource(file), messages.bundle());
        loader.setControllerFactory(_ -> view);
        loader.getNamespace().put("messages", messages);
        loader.getNamespace()
                .put("go", Stream.of(Destination.values()).collect(Collectors.toMap(Destination::name, this::handler)));
        try {
            loader.getNamespace().putAll(BoundModels.of(view));
            Parent root = loader.load();
            // Bindings hold their sources weakly, so the view and its view-models must live as long as their nodes do.
            root.getProperties().put(ViewLoader.class, loader.getNamespace());
            return root;
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException(file + " cannot be loaded", failure);
        }
    }

    private EventHandler<Event> handler(Destination destination) {
        return _ -> go.accept(destination);
    }
}
