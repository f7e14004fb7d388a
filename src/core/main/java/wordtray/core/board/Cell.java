package wordtray.core.board;

/** A place on a board, counted from 0 at the top left. */
public record Cell(int row, int column) {

    /** Whether the two cells meet at a side or a corner. */
    public boolean touches(Cell other) {
        return Math.max(Math.abs(row - other.row), Math.abs(column - other.column)) == 1;
    }
}
