package wordtray.service.settings;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wordtray.lexicon.language.Language;

/** The built-in dice of a custom game. Not every language has every type. */
public enum DiceType {
    MODERN,
    VINTAGE,
    BIG,
    SUPER,
    RANDOM;

    public static List<DiceType> of(Language language) {
        return Stream.of(values())
                .filter(type -> language.diceNames().contains(type.key()))
                .toList();
    }

    /** This type if a language has it, and otherwise the usual one. */
    public DiceType in(Language language) {
        return of(language).contains(this) ? this : MODERN;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
