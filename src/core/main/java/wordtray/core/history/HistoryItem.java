package wordtray.core.history;

import java.time.Instant;
import java.util.List;
import wordtray.core.game.GameKind;
import wordtray.core.mode.ModeType;
import wordtray.core.players.PlayerId;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;
import wordtray.core.round.Totals;

/**
 * A line of the history, with its totals as they were when the round finished.
 *
 * @param order rises with each round that is finished
 * @param player who dealt it
 * @param seeded whether the player chose the seed that shook it
 * @param name empty unless the round made a high score
 * @param set the name of the set that its board is from, or nothing
 */
public record HistoryItem(
        long token,
        long order,
        Instant finishedAt,
        PlayerId player,
        GameKind kind,
        ModeType mode,
        boolean seeded,
        String language,
        String wordsVersion,
        String board,
        Totals found,
        Totals possible,
        String name,
        String set) {

    /** A round with all that was entered in it. */
    public record InFull(HistoryItem round, List<Entry> entries) {
        /** The words that scored, in the order that they were found. */
        public List<String> words() {
            return entries.stream()
                    .map(Entry::ruling)
                    .filter(Ruling::isAccepted)
                    .map(Ruling::word)
                    .toList();
        }
    }
}
