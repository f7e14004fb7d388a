package wordtray.print;

/** A rectangle on a page. */
public record Area(double x, double y, double width, double height) {
    double right() {
        return x + width;
    }

    double bottom() {
        return y + height;
    }

    /** What is left when some of the top is taken. */
    Area below(double taken) {
        return new Area(x, y + taken, width, height - taken);
    }

    /** One cell of a grid, counted row by row. */
    Area cell(int index, int columns, int rows, double gap) {
        double across = (width - gap * (columns - 1)) / columns;
        double down = (height - gap * (rows - 1)) / rows;
        int row = index / columns;
        return new Area(x + (index % columns) * (across + gap), y + row * (down + gap), across, down);
    }
}
