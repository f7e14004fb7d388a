package wordtray.service.history;

import java.util.List;
import java.util.Optional;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Round;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.household.Household;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.Transaction;

/** The computer's high scores, and the names on them. */
public final class ScoreService {
    private record NameKey(long token) {}

    private final Storage storage;
    private final Household household;
    private final SettingsService settings;

    public ScoreService(Storage storage, Household household, SettingsService settings) {
        this.storage = storage;
        this.household = household;
        this.settings = settings;
    }

    /** Every table that has a score, the most lately played first. */
    @Blocking
    public List<ScoreTable> tables() {
        return storage.call(transaction -> transaction.scores().tables());
    }

    /** The table of a finished round's kind of game, or nothing if the store cannot be read. */
    @Blocking
    public Optional<ScoreTable> tableOf(Round round) {
        return storage.callOr(Optional.empty(), transaction -> Optional.of(tableOf(transaction, round)));
    }

    /**
     * Names a round's score, and remembers the name. A score under its player's own name follows that if it changes.
     */
    public void name(Round round, PlayerName name) {
        long token = round.token();
        boolean own = household.find(round.player()).map(Player::name).equals(Optional.of(name.text()));
        storage.write(new NameKey(token), transaction -> transaction.scores().name(token, own ? "" : name.text()));
        rememberName(name);
        storage.backUpSoon();
    }

    public void rememberName(PlayerName name) {
        settings.set(Settings.LAST_NAME, name.text());
    }

    /** The name to offer the current player: their own, or else the one that they last typed, which may be empty. */
    @Blocking
    public String usualName() {
        Player player = household.current();
        return player.name().isEmpty() ? lastTypedName() : player.name();
    }

    /** The name that the current player last typed, in any copy of the game. */
    @Blocking
    public String lastTypedName() {
        return storage.callOr(
                "",
                transaction -> lastTypedName(transaction, household.current().id()));
    }

    /** A new high score goes by its player's name, or if they have none, by the one that they last typed. */
    public static void nameIfPlaced(Transaction transaction, Round round) {
        if (tableOf(transaction, round).placeOf(round.token()).isPresent()) {
            boolean named = transaction.players().all().stream()
                    .anyMatch(player ->
                            player.id().equals(round.player()) && !player.name().isEmpty());
            transaction.scores().name(round.token(), named ? "" : lastTypedName(transaction, round.player()));
        }
    }

    private static ScoreTable tableOf(Transaction transaction, Round round) {
        return transaction.scores().tableOf(round.token(), round.game().kind());
    }

    private static String lastTypedName(Transaction transaction, PlayerId player) {
        return transaction.settings(Optional.of(player)).all().getOrDefault(Settings.LAST_NAME.key(), "");
    }
}
