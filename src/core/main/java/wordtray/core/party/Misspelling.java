package wordtray.core.party;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Tells which target some wrong letters were a try at. */
final class Misspelling {
    private static final int LETTERS_A_SLIP = 3;

    /** A shorter word has too many real ones that are a letter away. */
    private static final int DISTINCTIVE = 7;

    private Misspelling() {}

    /**
     * Whether a real word could be a slip for a target, as FAVORITE is for FAVOURITE. One that only adds to it is not.
     */
    static boolean mayBeMeantFor(String word, String target) {
        return target.length() >= DISTINCTIVE && edits(word, target) == 1 && !word.contains(target);
    }

    /** The nearest target, if no more than one of its letters in three has slipped. */
    static Optional<String> of(String tried, List<String> targets) {
        return targets.stream()
                .filter(target -> Math.abs(target.length() - tried.length()) <= target.length() / LETTERS_A_SLIP)
                .filter(target -> edits(tried, target) <= target.length() / LETTERS_A_SLIP)
                .min(Comparator.comparingInt(target -> edits(tried, target)));
    }

    /** The fewest slips that turn one text into another. Swapping two neighbours is one slip. */
    private static int edits(String from, String to) {
        int[][] slips = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                slips[i][j] = i == 0 || j == 0 ? i + j : fewest(slips, from.substring(0, i), to.substring(0, j));
            }
        }
        return slips[from.length()][to.length()];
    }

    /** The slips between two beginnings, from those between all the shorter ones. */
    private static int fewest(int[][] slips, String from, String to) {
        int i = from.length();
        int j = to.length();
        int changed = slips[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        boolean swapped =
                i > 1 && j > 1 && from.charAt(i - 1) == to.charAt(j - 2) && from.charAt(i - 2) == to.charAt(j - 1);
        return Math.min(
                1 + Math.min(slips[i - 1][j], slips[i][j - 1]),
                swapped ? Math.min(changed, 1 + slips[i - 2][j - 2]) : changed);
    }
}
