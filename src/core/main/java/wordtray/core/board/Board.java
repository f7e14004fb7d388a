package wordtray.core.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A rectangle of faces.
 *
 * @param faces row by row, from the top left
 */
public record Board(int rows, int columns, List<Face> faces) {

    public static final int MAX_CELLS = 1024;

    public Board {
        if (rows < 1 || columns < 1 || (long) rows * columns != faces.size() || faces.size() > MAX_CELLS) {
            throw new IllegalArgumentException(faces.size() + " faces make no board of " + rows + " by " + columns);
        }
        faces = List.copyOf(faces);
    }

    public Face face(Cell cell) {
        return faces.get(indexOf(cell));
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
    }

    /** The cell's position in {@link #faces()} and {@link #cells()}. */
    public int indexOf(Cell cell) {
        if (!contains(cell)) {
            throw new IndexOutOfBoundsException(cell + " is off the board");
        }
        return cell.row() * columns + cell.column();
    }

    /** Every cell, row by row. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(faces.size());
        for (int index = 0; index < faces.size(); index++) {
            cells.add(new Cell(index / columns, index % columns));
        }
        return Collections.unmodifiableList(cells);
    }

    /** The cells that touch this one, row by row. */
    public List<Cell> neighbours(Cell cell) {
        List<Cell> neighbours = new ArrayList<>();
        for (int row = cell.row() - 1; row <= cell.row() + 1; row++) {
            for (int column = cell.column() - 1; column <= cell.column() + 1; column++) {
                Cell other = new Cell(row, column);
                if (contains(other) && other.touches(cell)) {
                    neighbours.add(other);
                }
            }
        }
        return Collections.unmodifiableList(neighbours);
    }

    /** The letters along a trace, with every face read whole. */
    public String spell(Trace trace) {
        return trace.cells().stream().map(cell -> face(cell).letters()).collect(Collectors.joining());
    }
}
