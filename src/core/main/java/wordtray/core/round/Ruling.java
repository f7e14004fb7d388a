package wordtray.core.round;

import wordtray.core.rules.Verdict;

/**
 * The referee's answer to one word.
 *
 * @param word the text as it was judged, folded
 */
public record Ruling(String word, Verdict verdict, int points) {

    public boolean isAccepted() {
        return verdict == Verdict.ACCEPTED;
    }
}
