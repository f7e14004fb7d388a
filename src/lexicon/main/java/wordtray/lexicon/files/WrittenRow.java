package wordtray.lexicon.files;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;
import wordtray.lexicon.input.BoardProblem;
import wordtray.lexicon.input.InputException;

/**
 * One line of a written board: either separate cells, or a run of letters in which QU may be one die or two.
 *
 * @param separate whether each piece is a cell
 */
record WrittenRow(List<String> pieces, boolean separate) {

    private static final Pattern FRAMED_PAIR = Pattern.compile("\\|\\h*\\p{L}{2}\\h*\\|");

    static WrittenRow of(String line) {
        List<String> pieces = FaceReader.pieces(line);
        // Only the frame can tell a row of one two-letter face from a row of two dice.
        return new WrittenRow(
                pieces,
                pieces.size() > 1
                        || (line.contains("|")
                                && FRAMED_PAIR.matcher(line.strip()).matches()));
    }

    /** Whether the pieces are whole rows, as in {@code yatr phne xcey svlq}, rather than cells. */
    boolean isListOfRows() {
        IntSummaryStatistics lengths =
                pieces.stream().mapToInt(RuleSet::lengthOf).summaryStatistics();
        return pieces.size() > 1 && (lengths.getMin() > 1 || lengths.getMax() > 2);
    }

    List<WrittenRow> asRows() {
        return pieces.stream().map(WrittenRow::of).toList();
    }

    /** The number of dice if every QU is two. */
    int most() {
        return separate ? pieces.size() : RuleSet.lengthOf(pieces.getFirst());
    }

    boolean canHave(int dice) {
        return dice == most() || (dice < most() && !separate && dice >= joined().size());
    }

    /** The faces, for a number of dice that the row {@linkplain #canHave can have}. */
    List<Face> faces(int dice, FaceReader reader) {
        if (dice == most()) {
            return separate ? reader.faces(pieces) : reader.facesOfRun(pieces.getFirst());
        }
        if (dice != joined().size()) {
            throw new InputException(new BoardProblem.AmbiguousQu(pieces.getFirst()));
        }
        return reader.faces(joined());
    }

    private List<String> joined() {
        return FaceReader.lettersJoiningQu(pieces.getFirst());
    }
}
