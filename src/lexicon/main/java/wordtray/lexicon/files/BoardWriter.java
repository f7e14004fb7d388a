package wordtray.lexicon.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.rules.RuleSet;

/** Writes boards in forms that {@link BoardReader} reads back. */
public final class BoardWriter {

    private BoardWriter() {}

    /** Rows between slashes, with Q for the Qu die. Any other two-letter face, or a sign, spaces all the cells. */
    public static String line(Board board) {
        boolean spaced = board.faces().stream().anyMatch(BoardWriter::needsSpace);
        Function<Face, String> label = spaced ? BoardWriter::label : BoardWriter::shortLabel;
        String edge = spaced && board.columns() == 1 ? "|" : "";
        String rows = rows(board, label).stream()
                .map(row -> edge + String.join(spaced ? " " : "", row) + edge)
                .collect(Collectors.joining("/"));
        return board.rows() == 1 ? rows + "/" : rows;
    }

    /** The lines of a framed tray. */
    public static List<String> frame(Board board, Function<Face, String> label) {
        String rule = "+" + "---+".repeat(board.columns());
        List<String> lines = new ArrayList<>(List.of(rule));
        for (List<String> row : rows(board, label)) {
            lines.add(row.stream()
                    .map(cell -> " " + cell + (RuleSet.lengthOf(cell) > 1 ? "|" : " |"))
                    .collect(Collectors.joining("", "|", "")));
            lines.add(rule);
        }
        return lines;
    }

    /** A face as it is printed on the die, or # for a blank. */
    public static String label(Face face) {
        return face.isBlank() ? "#" : face.label();
    }

    /** A face's label, with Q for the Qu die. */
    public static String shortLabel(Face face) {
        return face.equals(Face.QU) ? "Q" : label(face);
    }

    /** A sign, such as a Hindi vowel, would join the letter before it. */
    private static boolean needsSpace(Face face) {
        return !face.equals(Face.QU)
                && (RuleSet.lengthOf(face.letters()) > 1
                        || !face.letters().codePoints().allMatch(Character::isLetter));
    }

    private static List<List<String>> rows(Board board, Function<Face, String> label) {
        return board.faces().stream()
                .map(label)
                .gather(Gatherers.windowFixed(board.columns()))
                .toList();
    }
}
