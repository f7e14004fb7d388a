package wordtray.tools.meanings;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.lexicon.language.Reference;
import wordtray.tools.words.Download;

/**
 * Reads the first sense of each entry of Webster's dictionary of 1913. An entry is one text, with no part of
 * speech.
 */
final class Webster {
    /** Sense numbers and subjects, and then a first sentence that holds no abbreviation. */
    private static final Pattern FIRST = Pattern.compile(
            "(?:1\\. |\\([^)]*\\) *)*(\\p{Lu}[\\p{L} ,;'()-]{3,}?)(?:[;,] (?:as,|--).*|\\.(?:\\s+(?!\\p{Ll}).*)?)",
            Pattern.DOTALL);

    private static final Pattern REFERS =
            Pattern.compile("(?s)^(See|Same|Alt|Of \\p{Lu})\\b.*|.*\\b(See|etc|esp|sp|cf|U|St)$");
    private static final Pattern OBSOLETE = Pattern.compile("^[^.]*(\\. [^.]*)?\\. \\[Obs");
    private static final int LONGEST = 150;

    private record Hint(String part, String gloss, String word) {}

    private static final List<Hint> HINTS = List.of(
            new Hint("verb", "To .*", ".*"),
            new Hint("adverb", "In .* (manner|way)\\b.*|.*ly\\b.*", ".*ly"),
            new Hint("noun", "(An?|The|One|Any|That which) .*", ".*"),
            new Hint(
                    "adjective",
                    "(Of|Pertaining|Having|Resembling|Like|Full of|Capable|Not|Without|Somewhat)\\b.*",
                    ".*"),
            new Hint("adjective", ".*", ".*(ous|ical|ish|ive|ful|less|able|ible|ose|form)"),
            new Hint("noun", ".*", ".*(ness|tion|ment|ism|ity|ance|ence|ship|ancy|ency|ure|age|ery)"));

    private Webster() {}

    /** An entry is left out if its part of speech cannot be told, or it only points to another. */
    static Stream<Lemma> lemmas(Download webster) throws IOException {
        return new ObjectMapper()
                .readTree(webster.text("package/dictionary.json")).properties().stream()
                        .flatMap(entry -> lemma(entry.getKey(), entry.getValue().asText()).stream());
    }

    static Optional<Lemma> lemma(String word, String entry) {
        Matcher first = FIRST.matcher(entry);
        if (!first.matches()) {
            return Optional.empty();
        }
        String sentence = first.group(1).length() > LONGEST ? first.group(1).replaceFirst(";.*", "") : first.group(1);
        if (sentence.length() > LONGEST || REFERS.matcher(sentence).matches()) {
            return Optional.empty();
        }
        String gloss = (OBSOLETE.matcher(entry).find() ? "(no longer used) " : "")
                + sentence.substring(0, 1).toLowerCase(Locale.ROOT)
                + sentence.substring(1);
        return HINTS.stream()
                .filter(hint -> sentence.matches(hint.gloss()) && word.matches(hint.word()))
                .findFirst()
                .map(hint -> new Lemma(
                        word,
                        hint.part(),
                        List.of(RatedSense.of(hint.part(), gloss, Reference.WEBSTER, Rating.CLEAN))));
    }
}
