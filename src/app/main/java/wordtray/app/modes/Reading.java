package wordtray.app.modes;

import java.util.Optional;
import java.util.function.Function;
import wordtray.lexicon.input.InputException;
import wordtray.text.Messages;

/** What some pasted text comes to: a value if it is usable, and a line that says what it is or why it is not. */
record Reading<T>(Optional<T> value, String line) {
    private static final int MOST_CHARACTERS = 100_000;

    /** The reader may throw an {@link InputException}. */
    static <T> Reading<T> of(String text, Function<String, Reading<T>> reader, Messages messages) {
        if (text.isBlank()) {
            return new Reading<>(Optional.empty(), "");
        }
        if (text.length() > MOST_CHARACTERS) {
            return new Reading<>(Optional.empty(), messages.get("text.long", MOST_CHARACTERS));
        }
        try {
            return reader.apply(text);
        } catch (InputException problem) {
            return new Reading<>(Optional.empty(), messages.problems().describe(problem));
        }
    }
}
