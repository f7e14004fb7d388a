package wordtray.lexicon.files;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.core.words.Dictionary;

/** Turns one entry of a teacher's list into its targets. */
record TargetSpeller(List<String> articles, Dictionary words) {
    /** A star or a dagger, and a note of grammar such as "(n.)" or "(f)". */
    private static final Pattern NOTE =
            Pattern.compile("[*†]+|\\h+[(\\[](?:\\p{L}{1,2}|\\p{L}{1,5}\\.|noun|verb|adj|adv|adjective|adverb)[)\\]]");

    private static final Pattern OPTIONAL = Pattern.compile("(.*?\\p{L})\\((\\p{L}+)\\)(.*)");
    private static final Pattern UNTRACED = Pattern.compile("[\\h'’ʼ`´.!?¡¿…·‐‑-]");
    private static final String INFINITIVE = "to ";

    static String withoutNotes(String entry) {
        return NOTE.matcher(entry).replaceAll("");
    }

    /** Whether a cell only names a part of speech or a gender. */
    static boolean isNote(String cell) {
        return NOTE.matcher(" (" + cell.toLowerCase(Locale.ROOT) + ")").matches();
    }

    /** An entry has several where it gives alternatives or an optional ending. */
    List<String> texts(String entry) {
        return ListText.split(withoutNotes(entry), "/")
                .map(ListText::bare)
                .filter(text -> !text.isEmpty())
                .flatMap(text -> {
                    Matcher optional = OPTIONAL.matcher(text);
                    return optional.matches()
                            ? Stream.of(optional.replaceFirst("$1$3"), optional.replaceFirst("$1$2$3"))
                            : Stream.of(text);
                })
                .toList();
    }

    /** What is traced of a text, with its accents. In a list of verbs, "to" is no more traced than an article is. */
    String word(String text, boolean verbs) {
        return UNTRACED.matcher(withoutArticle(text, verbs)).replaceAll("");
    }

    String withoutArticle(String text, boolean verbs) {
        String plain = text.replace('’', '\'');
        String lead = Stream.concat(
                        articles.stream().map(article -> article.endsWith("'") ? article : article + " "),
                        Stream.of(INFINITIVE).filter(_ -> verbs))
                .filter(article ->
                        plain.regionMatches(true, 0, article, 0, article.length()) && plain.length() > article.length())
                .findFirst()
                .orElse("");
        return plain.substring(lead.length());
    }

    String letters(String word) {
        return words.folding().fold(word);
    }

    /** Whether each word of an entry is one of the language's. */
    boolean isKnown(String entry) {
        return texts(entry).stream()
                .limit(1)
                .anyMatch(text -> words.contains(letters(word(text, true)))
                        || ListText.pieces(text).allMatch(piece -> words.contains(letters(word(piece, false)))));
    }

    static boolean areVerbs(List<String> entries) {
        return ListText.most(entries, entry -> entry.toLowerCase(Locale.ROOT).startsWith(INFINITIVE));
    }
}
