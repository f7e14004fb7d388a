package wordtray.print;

import java.util.List;

/** Ink on a page. Lengths are in points from the top left, and a shade runs from 0 for black to 1 for white. */
public sealed interface Mark {
    record Point(double x, double y) {}

    /** The point is the left end of its baseline. */
    record Text(Point at, String text, Style style) implements Mark {}

    record Style(double size, boolean bold, double shade) {}

    record Picture(Area area, String code) implements Mark {}

    /** An outline. */
    record Box(Area area, double corner, double width, double shade) implements Mark {}

    /** It has round ends, so one that goes nowhere is a dot. */
    record Line(List<Point> points, double width, double shade) implements Mark {}
}
