package wordtray.tools.words;

import java.util.Map;
import wordtray.core.words.Folding;

/**
 * Finds what a spelling list must accept, but is no word by itself.
 *
 * @param roots as {@link WordSource#read} gives them
 */
record Scraps(String tag, Map<String, String> roots, Grammar grammar) {
    boolean has(String word) {
        return switch (tag) {
            // Any Dutch word may take acute accents for stress, which makes no new spelling of it.
            case "nl" -> word.matches(".*[áéíóú].*") && roots.containsKey(Folding.PLAIN.fold(word));
            // Stems such as "tirá" and "tiramo" only stand before a pronoun, as in "tirá-lo".
            case "pt" -> isShortInfinitive(word);
            case "pt-BR" -> isShortInfinitive(word) || (word.endsWith("mo") && isClipped(word, "s"));
            // Verse drops a verb's last vowel, as in "guardar".
            case "it" ->
                word.matches(".*[lmnr]")
                        && !grammar.plainReadings(word).isEmpty()
                        && grammar.plainReadings(word).stream()
                                .allMatch(reading -> reading.part().equals("verb"));
            // "Omu" is "omul" in speech, and "votându" stands before a pronoun.
            case "ro" -> word.matches(".+[âi]ndu") || (word.endsWith("u") && isClipped(word, "l"));
            // A second accent comes from the word that follows.
            case "el" -> word.matches(".*[άέήίόύώ].*[άέήίόύώ].*");
            // Spanish word games take no verb with a pronoun attached, such as "dámelo".
            case "es" ->
                word.matches(".+(me|te|se|nos|os|l[aeo]s?)")
                        && !word.equals(roots.get(word))
                        && roots.getOrDefault(word, "r").matches(".*r(se)?")
                        && grammar.plainReadings(word).isEmpty();
            default -> false;
        };
    }

    private boolean isShortInfinitive(String word) {
        return word.matches(".{3,}[áê]")
                && roots.containsKey(word.replaceFirst("á$", "ar").replaceFirst("ê$", "er"));
    }

    private boolean isClipped(String word, String ending) {
        return roots.containsKey(word + ending)
                && !word.equals(roots.get(word))
                && grammar.plainReadings(word).isEmpty();
    }
}
