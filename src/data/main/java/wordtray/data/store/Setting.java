package wordtray.data.store;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import wordtray.data.language.Language;

/**
 * Something that is kept between runs, as text under a key.
 *
 * @param parse gives nothing for text that makes no sense, which then counts as the usual value
 */
public record Setting<T>(String key, T usual, Function<String, Optional<T>> parse) {
    public static final Setting<String> LAST_NAME = text("last-name", "");

    /** The tag of a bundled language. */
    public static Setting<String> language(Locale system) {
        return new Setting<>(
                "language",
                Language.nearest(system).tag(),
                tag -> Optional.of(tag).filter(Language.tags()::contains));
    }

    public static Setting<String> text(String key, String usual) {
        return new Setting<>(key, usual, Optional::of);
    }

    /** A setting with a few values, each of which is stored as it prints. The first is the usual one. */
    public static <T> Setting<T> oneOf(String key, List<T> values) {
        return new Setting<>(
                key,
                values.getFirst(),
                text -> values.stream()
                        .filter(value -> value.toString().equals(text))
                        .findFirst());
    }
}
