package wordtray.core.rules;

import java.util.List;
import java.util.Optional;
import wordtray.core.board.Face;

/**
 * What counts as a word, and what it is worth. Lengths are in letters, not dice.
 *
 * @param pointsByLength the points for one letter, two letters and so on; longer words get the last value
 * @param longWordRate points for each letter of a word past the end of that table, where that comes to more
 * @param optionalU whether the Qu die may also be read as Q
 */
public record RuleSet(String name, int minLength, List<Integer> pointsByLength, int longWordRate, boolean optionalU) {

    public static final RuleSet HOUSE = new RuleSet("house", 3, List.of(1, 1, 1, 1, 2, 3, 4, 11), 0, true);
    public static final RuleSet OFFICIAL = new RuleSet("official", 3, List.of(1, 1, 1, 1, 2, 3, 5, 11), 0, false);
    public static final RuleSet SUPER = new RuleSet("super", 4, OFFICIAL.pointsByLength, 2, false);
    public static final List<RuleSet> ALL = List.of(HOUSE, OFFICIAL, SUPER);

    public RuleSet {
        if (minLength < 1 || pointsByLength.isEmpty()) {
            throw new IllegalArgumentException("A rule set needs a minimum length and a table of points");
        }
        pointsByLength = List.copyOf(pointsByLength);
    }

    public static Optional<RuleSet> named(String name) {
        return ALL.stream().filter(rules -> rules.name.equalsIgnoreCase(name)).findFirst();
    }

    /** The number of letters in a folded word. */
    public static int lengthOf(String word) {
        return word.codePointCount(0, word.length());
    }

    public RuleSet withMinLength(int length) {
        return new RuleSet(name, length, pointsByLength, longWordRate, optionalU);
    }

    public RuleSet withOptionalU(boolean optional) {
        return new RuleSet(name, minLength, pointsByLength, longWordRate, optional);
    }

    public boolean isLongEnough(String word) {
        return lengthOf(word) >= minLength;
    }

    public int points(String word) {
        return pointsFor(lengthOf(word));
    }

    /** The points for a word of so many letters. */
    public int pointsFor(int length) {
        if (length < minLength) {
            return 0;
        }
        return length <= pointsByLength.size()
                ? pointsByLength.get(length - 1)
                : Math.max(pointsByLength.getLast(), longWordRate * length);
    }

    /** The ways a face may be read, the whole face first. A blank has none. */
    public List<String> readings(Face face) {
        if (face.isBlank()) {
            return List.of();
        }
        return optionalU && face.equals(Face.QU) ? List.of(face.letters(), "q") : List.of(face.letters());
    }
}
