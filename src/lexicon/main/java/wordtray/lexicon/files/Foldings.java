package wordtray.lexicon.files;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import wordtray.core.words.Folding;

/** Folding rules as text, which is how languages and stored rounds keep them: {@code ß:ss ñ:ñ}. */
public final class Foldings {
    /** A small i folds to its capital, since the dice must tell İ from I. */
    private static final Folding TURKISH = parse("ç:ç ğ:ğ ö:ö ş:ş ü:ü ı:ı I:ı i:İ î:İ İ:İ");

    private Foldings() {}

    public static Folding parse(String text) {
        Map<String, String> spellings = new HashMap<>();
        for (String pair : text.split(" ", -1)) {
            int colon = pair.indexOf(':');
            if (colon > 0) {
                spellings.put(pair.substring(0, colon), pair.substring(colon + 1));
            }
        }
        return new Folding(spellings);
    }

    public static String format(Folding folding) {
        return folding.spellings().entrySet().stream()
                .map(pair -> pair.getKey() + ":" + pair.getValue())
                .sorted()
                .collect(Collectors.joining(" "));
    }

    /**
     * The rule for a player's list. Any other alphabet folds well enough by the language's rule, but one with both a
     * dotted and a dotless i would lose a letter. A few borrowed words do not make a list Turkish.
     */
    public static Folding forList(String text, Folding usual) {
        long telling =
                text.chars().filter(letter -> letter == 'ı' || letter == 'İ').count();
        return telling * 200 > text.length() ? TURKISH : usual;
    }

    /** The rule that keeps apart every letter of some text, whatever its accents. Only case is folded. */
    public static Folding keepingLetters(String text) {
        Map<String, String> spellings = new HashMap<>();
        Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .filter(Character::isLetter)
                .map(Character::toLowerCase)
                .distinct()
                .mapToObj(Character::toString)
                .filter(letter -> !Normalizer.isNormalized(letter, Normalizer.Form.NFD)
                        && !Folding.PLAIN.fold(letter).equals(letter))
                .forEach(letter -> spellings.put(letter, letter));
        spellings.putAll(forList(text, Folding.PLAIN).spellings());
        return new Folding(spellings);
    }
}
