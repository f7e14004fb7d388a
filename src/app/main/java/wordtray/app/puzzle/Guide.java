package wordtray.app.puzzle;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordtray.app.entry.WordBuilder;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.puzzle.Puzzle;

/**
 * Helps a beginner who clicks the dice. A picture's name counts as soon as it is spelled, and a die that leads to no
 * name changes nothing, so the right letters are never lost.
 */
final class Guide {
    private final WordBuilder builder;
    private final Supplier<Puzzle> puzzle;
    private Trace sofar = Trace.EMPTY;

    Guide(WordBuilder builder, Supplier<Puzzle> puzzle) {
        this.builder = builder;
        this.puzzle = puzzle;
    }

    /** Takes a click that the builder has had, and gives whether the die was any use. */
    boolean clicked(Cell cell) {
        Puzzle now = puzzle.get();
        Trace kept = now.leadsOn(sofar) ? sofar : Trace.EMPTY;
        Optional<Trace> better = Stream.concat(
                        Stream.of(kept).filter(start -> start.canReach(cell)).map(start -> start.then(cell)),
                        Stream.of(kept.endsAt(cell) ? kept : Trace.of(cell)))
                .filter(now::leadsOn)
                .findFirst();
        sofar = better.orElse(kept);
        builder.cancel();
        sofar.cells().forEach(die -> {
            builder.press(die);
            builder.release();
        });
        if (now.blank(now.solved().board().spell(sofar))
                .filter(blank -> !blank.found())
                .isPresent()) {
            builder.submit();
            forget();
        }
        return better.isPresent();
    }

    /** The player has dragged, and so begun afresh. */
    void forget() {
        sofar = Trace.EMPTY;
    }
}
