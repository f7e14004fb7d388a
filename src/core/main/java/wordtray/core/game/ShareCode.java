package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.players.FriendId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.rivals.Find;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

/**
 * What a code holds.
 *
 * @param challenge the sender's name and words, in a challenge
 */
public record ShareCode(String language, Board board, RuleSet rules, ClockRule clock, Optional<Challenge> challenge) {
    /** There is no score, since none could be trusted. */
    public record Challenge(String name, List<String> words) {
        /** The sender as an opponent in a game. Of their words, only those that score are kept. */
        public Participant sender(SolvedBoard solved) {
            return Participant.of(Nametag.of(new FriendId(name)), Input.PENCIL)
                    .finding(Find.untimed(words), solved)
                    .keeping(entry -> entry.ruling().isAccepted());
        }
    }

    public ShareCode from(String name, List<String> words) {
        return new ShareCode(language, board, rules, clock, Optional.of(new Challenge(name, words)));
    }

    /** The board and its rules, with no challenge. */
    public ShareCode plain() {
        return new ShareCode(language, board, rules, clock, Optional.empty());
    }
}
