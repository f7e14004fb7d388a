package wordtray.lexicon.files;

import java.util.function.IntPredicate;
import wordtray.core.board.Board;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;

/**
 * Refuses text that would be slow to normalise or to match, before either is tried. Putting a letter's combining marks
 * in order takes time that grows with the square of their number.
 */
public final class EntryLimit {
    /** The largest board can spell a word of this length, if every die has two letters. */
    static final int MOST_CHARACTERS = 2 * Board.MAX_CELLS;

    /** Unicode's Stream-Safe Text Format allows this many in a row, which is far more than any script needs. */
    static final int MOST_MARKS = 30;

    private static final String SEPARATORS = ",;|，、";

    private EntryLimit() {}

    /**
     * Checks a list. An entry is whatever stands between spaces, line ends, commas or the like.
     *
     * @throws InputException that names the line of the source, if an entry is past a limit
     */
    public static void check(String source, String text) {
        TextLine.numbered(text).forEach(line -> {
            if (longestRun(line.text(), EntryLimit::isInEntry) > MOST_CHARACTERS) {
                throw new InputException(new FileProblem.LongEntry(MOST_CHARACTERS))
                        .at(new Location.Line(source, line.number()));
            }
            if (hasTooManyMarks(line.text())) {
                throw tooManyMarks().at(new Location.Line(source, line.number()));
            }
        });
    }

    /**
     * Checks only the marks, for text that has limits of its own on its length.
     *
     * @throws InputException if a letter has too many
     */
    public static void checkMarks(String text) {
        if (hasTooManyMarks(text)) {
            throw tooManyMarks();
        }
    }

    private static boolean hasTooManyMarks(String text) {
        return longestRun(text, EntryLimit::isMark) > MOST_MARKS;
    }

    private static InputException tooManyMarks() {
        return new InputException(new FileProblem.ManyMarks(MOST_MARKS));
    }

    private static int longestRun(String text, IntPredicate belongs) {
        int longest = 0;
        int run = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            run = belongs.test(text.codePointAt(at)) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    private static boolean isInEntry(int character) {
        return !Character.isWhitespace(character)
                && !Character.isSpaceChar(character)
                && SEPARATORS.indexOf(character) < 0;
    }

    /** An invisible character counts, since it is dropped later and the marks on either side of it then meet. */
    private static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.FORMAT;
    }
}
