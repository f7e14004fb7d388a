package wordtray.print;

import java.util.ArrayList;
import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;

/** Draws one page. */
final class Pen {
    static final double QUIET = 0.3;

    private static final double PATH_SHADE = 0.78;

    /** How far the baseline lies below the middle of a capital, as a share of the font's size. */
    private static final double HALF_CAPITAL = 0.364;

    private final List<Mark> marks = new ArrayList<>();
    private final Typeface typeface;

    private final boolean lowerCase;

    /** The dice have small letters or capitals. */
    Pen(Typeface typeface, boolean lowerCase) {
        this.lowerCase = lowerCase;
        this.typeface = typeface;
    }

    List<Mark> marks() {
        return List.copyOf(marks);
    }

    /** Gives the width that it took. */
    double text(double x, double baseline, String text, Mark.Style style) {
        String printable = typeface.printable(text);
        marks.add(new Mark.Text(new Mark.Point(x, baseline), printable, style));
        return typeface.width(printable, style);
    }

    /** Makes it smaller if it is wider than the room. */
    double text(double x, double baseline, String text, Mark.Style style, double room) {
        return text(x, baseline, text, typeface.fitting(text, style, room));
    }

    void textEndingAt(double right, double baseline, String text, Mark.Style style) {
        text(right - typeface.width(typeface.printable(text), style), baseline, text, style);
    }

    void picture(Area area, String code) {
        marks.add(new Mark.Picture(area, code));
    }

    void rule(double from, double to, double y, double width, double shade) {
        marks.add(new Mark.Line(List.of(new Mark.Point(from, y), new Mark.Point(to, y)), width, shade));
    }

    /**
     * Draws a tray to fit a square, and under its letters a path, which starts at a ring. A key's has no boxes, and is
     * faint off its path.
     */
    void tray(double x, double y, double size, Board board, Trace path, boolean key) {
        double pitch = size / Math.max(board.rows(), board.columns());
        List<Mark.Point> points =
                path.cells().stream().map(cell -> centre(x, y, pitch, cell)).toList();
        if (!points.isEmpty()) {
            marks.add(new Mark.Line(points, pitch * 0.3, PATH_SHADE));
            List<Mark.Point> start = List.of(points.getFirst(), points.getFirst());
            marks.add(new Mark.Line(start, pitch * 0.86, 0));
            marks.add(new Mark.Line(start, pitch * 0.76, 1));
        }
        if (key) {
            marks.add(
                    new Mark.Box(new Area(x, y, pitch * board.columns(), pitch * board.rows()), pitch * 0.2, 0.4, 0.6));
        }
        for (Cell cell : board.cells()) {
            Mark.Point centre = centre(x, y, pitch, cell);
            double side = pitch * 0.9;
            if (!key) {
                Area die = new Area(centre.x() - side / 2, centre.y() - side / 2, side, side);
                marks.add(new Mark.Box(die, pitch * 0.15, Math.clamp(pitch / 45, 0.3, 1.2), 0));
            }
            letters(centre, label(board.face(cell)), pitch, !key || path.cells().contains(cell));
        }
    }

    private String label(Face face) {
        if (face.isBlank()) {
            return "×";
        }
        return lowerCase ? face.letters() : face.label();
    }

    private void letters(Mark.Point centre, String label, double pitch, boolean strong) {
        Mark.Style style =
                typeface.fitting(label, new Mark.Style(pitch * 0.52, strong, strong ? 0 : 0.45), pitch * 0.7);
        text(centre.x() - typeface.width(label, style) / 2, centre.y() + HALF_CAPITAL * style.size(), label, style);
    }

    private static Mark.Point centre(double x, double y, double pitch, Cell cell) {
        return new Mark.Point(x + (cell.column() + 0.5) * pitch, y + (cell.row() + 0.5) * pitch);
    }
}
