package wordtray.app.tray;

import wordtray.core.board.Board;
import wordtray.core.board.Cell;

/** Where a die is seen on a tray that has been turned. */
public final class Turning {
    private Turning() {}

    /** The turns are clockwise. */
    public static Cell seen(Cell cell, Board board, int quarterTurns) {
        int fromBottom = board.rows() - 1 - cell.row();
        int fromRight = board.columns() - 1 - cell.column();
        return switch (Math.floorMod(quarterTurns, 4)) {
            case 0 -> cell;
            case 1 -> new Cell(cell.column(), fromBottom);
            case 2 -> new Cell(fromBottom, fromRight);
            default -> new Cell(fromRight, cell.row());
        };
    }
}
