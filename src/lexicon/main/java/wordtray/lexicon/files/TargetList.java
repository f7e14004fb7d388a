package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wordtray.core.craft.Target;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Location;

/**
 * A teacher's list. Every line of it ends as a target, a clue, or something that is left out with its reason.
 *
 * @param doubtful whether it has two columns of which either could hold the targets, and nobody has said which
 *
 */
public record TargetList(List<Row> rows, List<LeftOut> leftOut, boolean doubtful) {
    public static final int MOST_WORDS = 200;
    public static final int LONGEST_CLUE = 200;

    private static final int MAX_MEGABYTES = 1;

    /**
     * One target.
     *
     * @param line from 1
     * @param known whether the dictionary has it, or has each word of it
     */
    public record Row(long line, Target target, boolean known) {
        /** A name or a contraction is no likelier to be a slip for being unknown. */
        public boolean mayBeMistyped() {
            return !known
                    && target.word().codePoints().allMatch(Character::isLowerCase)
                    && target.written().endsWith(target.word());
        }
    }

    public record LeftOut(long line, String text, Reason reason) {
        /** A line that is left out for the same reason, whatever the lines around it are. */
        public String written() {
            return switch (reason) {
                case TITLE -> text.endsWith(":") ? text : text + ":";
                case COMMENT -> text.startsWith("#") ? text : "# " + text;
                case UNSPELLABLE, REPEATED, LONG_CLUE -> text;
            };
        }
    }

    public enum Reason {
        TITLE,
        COMMENT,
        /** It has no letters, or has something that no die could show. */
        UNSPELLABLE,
        /** An earlier target has the same letters. */
        REPEATED,
        /** Only the clue is left out. */
        LONG_CLUE
    }

    /** Which of two columns holds the targets. */
    public enum Columns {
        UNSAID,
        FIRST,
        SECOND,
        BOTH
    }

    public static String text(Path file) {
        return TextFile.read(file, MAX_MEGABYTES);
    }

    /** The source is what messages call the text. The dictionary tells which column is in the list's language. */
    public static TargetList read(
            String source, String text, List<String> articles, Dictionary words, Columns columns) {
        EntryLimit.check(source, text);
        try {
            TextFile.requirePlain(text);
            TargetList list = new TargetReader(new TargetSpeller(articles, words), columns).read(text);
            if (list.rows().isEmpty()) {
                throw new InputException(new ListProblem.NoWords());
            }
            return list;
        } catch (InputException problem) {
            throw problem.at(new Location.File(source));
        }
    }

    /** A line that reads as one target and its clue, whatever the lines around it are. */
    public static String line(String text, String clue) {
        return clue.isBlank() ? text.strip() : text.strip() + ": " + clue.strip();
    }

    /** What the list calls itself on its first line. The headings of columns are no title. */
    public Optional<String> title() {
        return leftOut.stream()
                .filter(left -> left.reason() == Reason.TITLE
                        && left.line() == 1
                        && left.text().matches("[^\\t,;|]{1,60}|[^\\t;|]{1,57}\\d"))
                .map(left -> left.text().replaceFirst("\\h*:$", ""))
                .findFirst();
    }

    /** Whether most of the targets are no words of the language that the list was read in. */
    public boolean foreign() {
        return rows.size() > 2 && ListText.most(rows, row -> !row.known());
    }

    public List<Target> targets() {
        return rows.stream().map(Row::target).toList();
    }
}
