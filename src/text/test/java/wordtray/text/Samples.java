package wordtray.text;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** An example of every case of a sealed type. */
final class Samples {
    private Samples() {}

    static Messages messages() {
        return messages(Locale.UK);
    }

    static Messages messages(Locale locale) {
        return Messages.of(() -> locale, language -> ResourceBundle.getBundle("wordtray.text.messages", language));
    }

    static <T> Stream<T> of(Class<T> sealed) {
        return cases(sealed).map(Samples::make).map(sealed::cast);
    }

    private static Stream<Class<?>> cases(Class<?> type) {
        return type.isSealed() ? Stream.of(type.getPermittedSubclasses()).flatMap(Samples::cases) : Stream.of(type);
    }

    /** Each text that it holds would break a line. */
    private static Object make(Class<?> type) {
        Map<Class<?>, Object> values = Map.of(
                int.class,
                7,
                long.class,
                7L,
                String.class,
                "a\nb",
                List.class,
                List.of("a\nb"),
                IOException.class,
                new IOException("a\nb"));
        try {
            Constructor<?> constructor = type.getConstructors()[0];
            return constructor.newInstance(
                    Stream.of(constructor.getParameterTypes()).map(values::get).toArray());
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }
}
