package wordtray.service.history;

import java.util.List;
import java.util.Optional;
import wordtray.core.history.PlayedRound;
import wordtray.core.history.ScoreTable;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.storage.Storage;
import wordtray.store.Transaction;

/** The high scores, and the names on them. */
public final class ScoreService {
    private static final String LAST_NAME = "last-name";

    private record NameKey(long token) {}

    private final Storage storage;

    public ScoreService(Storage storage) {
        this.storage = storage;
    }

    /** Slow. Every table that has a score, the most lately played first. */
    public List<ScoreTable> tables() {
        return storage.call(transaction -> transaction.scores().tables());
    }

    /** Slow. The table of a finished round's kind of game, or nothing if the store cannot be read. */
    public Optional<ScoreTable> tableOf(PlayedRound round) {
        return storage.callOr(Optional.empty(), transaction -> Optional.of(tableOf(transaction, round)));
    }

    /** Names a round's score, and remembers the name for the next one. */
    public void name(PlayedRound round, PlayerName name) {
        long token = round.token();
        storage.write(new NameKey(token), transaction -> transaction.scores().name(token, name.text()));
        rememberName(name);
        storage.backUpSoon();
    }

    public void rememberName(PlayerName name) {
        storage.write(LAST_NAME, transaction -> transaction.settings().put(LAST_NAME, name.text()));
    }

    /** Slow. The name that was last given in any copy of the game, which may be empty. */
    public String lastName() {
        return storage.callOr("", ScoreService::lastName);
    }

    /** A new high score has the last name that was given, until it is given its own. */
    public static void nameIfPlaced(Transaction transaction, PlayedRound round) {
        if (tableOf(transaction, round).placeOf(round.token()).isPresent()) {
            transaction.scores().name(round.token(), lastName(transaction));
        }
    }

    private static ScoreTable tableOf(Transaction transaction, PlayedRound round) {
        return transaction.scores().tableOf(round.token(), round.game().kind());
    }

    private static String lastName(Transaction transaction) {
        return transaction.settings().all().getOrDefault(LAST_NAME, "");
    }
}
