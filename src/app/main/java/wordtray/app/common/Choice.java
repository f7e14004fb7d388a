package wordtray.app.common;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;

/** One of a few values, each with a name. */
public record Choice<T>(ObjectProperty<T> value, List<T> values, Function<T, String> name) {
    /** Each value is named by the message whose key is a prefix and the value. */
    public static <T> Choice<T> named(String prefix, ObjectProperty<T> value, List<T> values) {
        return new Choice<>(value, values, item -> Messages.say(prefix + item));
    }
}
