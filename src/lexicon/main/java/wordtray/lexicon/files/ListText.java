package wordtray.lexicon.files;

import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How the parts of a word list are written, whatever its shape. */
final class ListText {
    /** What parts a word from its explanation: a colon, a dash, a bracket, or the slash before Hunspell's flags. */
    static final Pattern EXPLANATION = Pattern.compile(":(?!\\d)|[=(\\[→–—]|(?<!\\d)/|\\h-|-\\h");

    private static final String SPACES = " \t\f\u000B\u00A0\u2007\u202F\u3000";
    private static final Pattern COMMENT = Pattern.compile("(?s)(?:^|\\s)#.*");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern QUOTED = Pattern.compile("[\"'“„‘«*_`]++(.*?[^\"'”“’»*_`])[\"'”“’»*_`]++");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}][\\p{L}\\p{M}'’-]*");

    /** What people call a column of words, in the bundled languages and a few more. */
    private static final Pattern COLUMN_NAME =
            Pattern.compile("(?iu)words?|terms?|spellings?|vocabulary|lemma|headword|wordlist|"
                    + "mots?|wort|wörter|palabras?|woord(en)?|palavras?|parol[ae]|słow[oa]|слов[оа]");

    private ListText() {}

    static String withoutComment(String text) {
        return text.indexOf('#') < 0 ? text : COMMENT.matcher(text).replaceFirst("");
    }

    /** Text as far as its explanation, if it has one. */
    static String head(String text) {
        Matcher explanation = EXPLANATION.matcher(text);
        return explanation.find() ? text.substring(0, explanation.start()) : text;
    }

    /** The pieces between spaces, one at a time since a line may hold millions. */
    static Stream<String> pieces(String text) {
        return split(text, SPACES);
    }

    static Stream<String> split(String text, String separators) {
        StringTokenizer tokens = new StringTokenizer(text, separators);
        return Stream.generate(() -> tokens.hasMoreTokens() ? tokens.nextToken() : "")
                .takeWhile(token -> !token.isEmpty());
    }

    /** An entry without its number, its quotation marks and any character that cannot be seen. */
    static String bare(String entry) {
        return unquoted(TextLine.unmarked(visible(entry)));
    }

    /** Text without its quotation marks and any character that cannot be seen. It keeps a number. */
    static String plain(String text) {
        return unquoted(visible(text));
    }

    private static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("").replace('\u00A0', ' ').strip();
    }

    private static String unquoted(String text) {
        Matcher quoted = QUOTED.matcher(text);
        return quoted.matches() ? quoted.group(1) : text;
    }

    /** Whether text is one word, though perhaps not one that dice can spell. */
    static boolean isWord(String text) {
        return WORD.matcher(bare(text)).matches();
    }

    static boolean isPhrase(String text) {
        return pieces(text).skip(1).findAny().isPresent();
    }

    static boolean isColumnName(String text) {
        return COLUMN_NAME.matcher(bare(text)).matches();
    }

    static boolean startsSmall(String text) {
        return bare(text).codePoints().limit(1).anyMatch(Character::isLowerCase);
    }

    static <T> boolean most(List<T> items, Predicate<T> holds) {
        return 2 * items.stream().filter(holds).count() > items.size();
    }
}
