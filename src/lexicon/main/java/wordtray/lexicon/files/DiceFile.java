package wordtray.lexicon.files;

import java.util.List;
import wordtray.core.dice.DiceSet;

/** The dice of a file: one set, or in Tanglet's form a set for 4×4 and a set for 5×5. */
public record DiceFile(List<DiceSet> sets) {
    public DiceFile(DiceSet only) {
        this(List.of(only));
    }

    /** The set for a tray with this side, or else the first. */
    public DiceSet suiting(int side) {
        return sets.stream().filter(set -> set.side() == side).findFirst().orElse(sets.getFirst());
    }
}
