package wordtray.service.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that is kept between runs, as text under a key. Keys and texts are stored, so they never change.
 *
 * @param parse gives nothing for text that makes no sense, which then counts as the usual value
 * @param personal whether each player has their own, or else the computer has one for all
 */
public record Setting<T>(
        String key, T usual, Function<String, Optional<T>> parse, Function<T, String> format, boolean personal) {

    public Setting(String key, T usual, Function<String, Optional<T>> parse, Function<T, String> format) {
        this(key, usual, parse, format, false);
    }

    public Setting<T> perPlayer() {
        return new Setting<>(key, usual, parse, format, true);
    }

    public static Setting<String> text(String key) {
        return new Setting<>(key, "", Optional::of, Function.identity());
    }

    public static Setting<Boolean> flag(String key, boolean usual) {
        return oneOf(key, usual, List.of(true, false), String::valueOf);
    }

    /** Each constant is stored under its name. */
    public static <E extends Enum<E>> Setting<E> oneOf(String key, E usual) {
        return oneOf(key, usual, List.of(usual.getDeclaringClass().getEnumConstants()), Enum::name);
    }

    public static <T> Setting<T> oneOf(String key, T usual, List<T> values, Function<T, String> format) {
        return new Setting<>(
                key,
                usual,
                text -> values.stream()
                        .filter(value -> format.apply(value).equals(text))
                        .findFirst(),
                format);
    }
}
