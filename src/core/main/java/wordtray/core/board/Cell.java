package wordtray.core.board;

import org.jspecify.annotations.Nullable;

/** A place on a board, counted from 0 at the top left. */
public record Cell(int row, int column) {

    /** Whether the two cells meet at a side or a corner. */
    public boolean touches(Cell other) {
        return Math.max(Math.abs(row - other.row), Math.abs(column - other.column)) == 1;
    }

    // Written out for the same reason as those of a face.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }
}
