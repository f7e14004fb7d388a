package wordtray.app.scene;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.event.Event;
import javafx.event.EventHandler;
import org.jspecify.annotations.Nullable;

/**
 * Turns a view's {@link Bound} view-models into observable maps. FXML follows a map's entries by itself, whereas an
 * object would need a getter beside each property, and a forwarding method in its view for each action.
 */
final class BoundModels {
    private BoundModels() {}

    /** By the names of their fields. */
    static Map<String, Object> of(Object view) throws ReflectiveOperationException {
        Map<String, Object> models = new HashMap<>();
        for (Field field : view.getClass().getDeclaredFields()) {
            if (field.isAnnotationPresent(Bound.class)) {
                field.setAccessible(true);
                models.put(field.getName(), members(field.get(view)));
            }
        }
        return models;
    }

    private static ObservableMap<String, @Nullable Object> members(Object model) {
        ObservableMap<String, @Nullable Object> members = FXCollections.observableHashMap();
        for (Method method : model.getClass().getDeclaredMethods()) {
            if (method.isAnnotationPresent(Bound.class)) {
                add(method, model, members);
            }
        }
        return members;
    }

    private static void add(Method method, Object model, Map<String, @Nullable Object> members) {
        String name = method.getName();
        Object member = method.getReturnType() == void.class
                ? (EventHandler<Event>) _ -> call(method, model)
                : call(method, model);
        if (member instanceof ObservableValue<?> observable) {
            // A binding that nothing holds is collected.
            members.put(name + "Property", observable);
            observable.subscribe(value -> members.put(name, value));
        } else {
            members.put(name, member);
        }
    }

    private static @Nullable Object call(Method method, Object model) {
        try {
            return method.invoke(model);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
