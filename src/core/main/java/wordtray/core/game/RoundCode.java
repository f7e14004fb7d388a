package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

/**
 * What a code holds.
 *
 * @param challenge the sender's name and words, in a challenge
 */
public record RoundCode(String language, Board board, RuleSet rules, ClockRule clock, Optional<Challenge> challenge) {
    /** There is no score, since none could be trusted. */
    public record Challenge(String name, List<String> words) {}

    public RoundCode from(String name, List<String> words) {
        return new RoundCode(language, board, rules, clock, Optional.of(new Challenge(name, words)));
    }

    /** The board and its rules, with no challenge. */
    public RoundCode plain() {
        return new RoundCode(language, board, rules, clock, Optional.empty());
    }
}
