package wordtray.core.party;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells which target some wrong letters were a try at. */
final class Misspelling {
    private static final int LETTERS_A_SLIP = 3;

    private Misspelling() {}

    /** The nearest target, if no more than one of its letters in three was added, dropped or changed. */
    static Optional<String> of(String tried, List<String> targets) {
        return targets.stream()
                .filter(target -> Math.abs(target.length() - tried.length()) <= target.length() / LETTERS_A_SLIP)
                .filter(target -> edits(tried, target) <= target.length() / LETTERS_A_SLIP)
                .min(Comparator.comparingInt(target -> edits(tried, target)));
    }

    /** The Levenshtein distance, a row of its table at a time. */
    private static int edits(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int letter = 0; letter < from.length(); letter++) {
            int[] above = row.clone();
            row[0] = letter + 1;
            for (int at = 1; at < row.length; at++) {
                row[at] = Math.min(
                        1 + Math.min(row[at - 1], above[at]),
                        above[at - 1] + (from.charAt(letter) == to.charAt(at - 1) ? 0 : 1));
            }
        }
        return row[to.length()];
    }
}
