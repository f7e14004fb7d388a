package wordtray.core.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A path through dice that touch, with no die used twice. */
public record Trace(List<Cell> cells) {

    public static final Trace EMPTY = new Trace(List.of());

    public Trace {
        cells = List.copyOf(cells);
        Set<Cell> seen = HashSet.newHashSet(cells.size());
        for (int step = 0; step < cells.size(); step++) {
            if (!seen.add(cells.get(step)) || (step > 0 && !cells.get(step).touches(cells.get(step - 1)))) {
                throw new IllegalArgumentException("Not a path: " + cells);
            }
        }
    }

    public static Trace of(Cell... cells) {
        return new Trace(List.of(cells));
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    public int length() {
        return cells.size();
    }

    public boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    public boolean endsAt(Cell cell) {
        return !isEmpty() && cells.getLast().equals(cell);
    }

    /** Whether the cell may come next. */
    public boolean canReach(Cell cell) {
        return isEmpty() || (cells.getLast().touches(cell) && !contains(cell));
    }

    /** This trace and one more cell, which it must be {@linkplain #canReach able to reach}. */
    public Trace then(Cell cell) {
        List<Cell> longer = new ArrayList<>(cells);
        longer.add(cell);
        return new Trace(longer);
    }

    /** This trace as far as one of its cells, that cell included. */
    public Trace backTo(Cell cell) {
        return new Trace(cells.subList(0, cells.indexOf(cell) + 1));
    }
}
