package wordtray.lexicon.files;

import java.util.Optional;

/**
 * A player's word list or dice file that has been copied into the data folder.
 *
 * @param id a digest of its text
 */
public record Import(Kind kind, String id, String name) {
    public enum Kind {
        WORDS,
        DICE
    }

    /** Reads what {@link #text} wrote. Other text gives nothing. */
    public static Optional<Import> parse(Kind kind, String text) {
        return Optional.of(text.split(" ", 2))
                .filter(parts -> parts.length == 2 && parts[0].matches("\\p{XDigit}+"))
                .map(parts -> new Import(kind, parts[0], parts[1]));
    }

    /** As a setting keeps it. */
    public String text() {
        return id + " " + name;
    }
}
