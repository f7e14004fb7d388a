package wordtray.app.controls;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;

/** One of a few values, each with a name. */
public record Choice<T>(ObjectProperty<T> value, List<T> values, Function<T, String> name) {}
