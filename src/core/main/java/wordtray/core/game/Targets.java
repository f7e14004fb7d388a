package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import wordtray.core.craft.Target;

/**
 * The words that a game's board was built around, folded.
 *
 * @param place nothing unless the board is in a set
 */
public record Targets(List<Target> all, Optional<Place> place) {
    public static final Targets NONE = new Targets(List.of(), Optional.empty());

    /**
     * Where a board stands in a {@link BoardSet}, as that was when it was dealt.
     *
     * @param board from 1
     */
    public record Place(long set, String name, int board, int boards) {}

    public List<String> words() {
        return all.stream().map(Target::word).toList();
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public boolean hasClues() {
        return all.stream().anyMatch(target -> !target.clue().isEmpty());
    }
}
