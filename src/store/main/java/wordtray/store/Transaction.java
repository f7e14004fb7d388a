package wordtray.store;

import java.nio.file.Path;
import java.util.Optional;
import wordtray.core.players.PlayerId;
import wordtray.store.disk.Merged;

/** The tables, for as long as one transaction lasts. */
public final class Transaction {
    private final Sql sql;
    private final Locks locks;

    Transaction(Sql sql, Locks locks) {
        this.sql = sql;
        this.locks = locks;
    }

    public RoundRows rounds() {
        return new RoundRows(sql);
    }

    public Claims claims() {
        return locks;
    }

    public PlayerRows players() {
        return new PlayerRows(sql);
    }

    /** The history of one player, or of them all. */
    public HistoryRows history(Optional<PlayerId> player) {
        return new HistoryRows(sql, player);
    }

    /** Puts back whatever of a snapshot has been deleted. */
    public void restore(Snapshot snapshot) {
        snapshot.restore(sql);
    }

    public ResultRows results() {
        return new ResultRows(sql);
    }

    public ReplyRows replies() {
        return new ReplyRows(sql);
    }

    public PartyRows parties() {
        return new PartyRows(sql);
    }

    public SetRows sets() {
        return new SetRows(sql);
    }

    public ScoreRows scores() {
        return new ScoreRows(sql);
    }

    public StatisticsRows statistics(PlayerId player) {
        return new StatisticsRows(sql, player);
    }

    /** The settings of one player, or those of the computer. */
    public SettingRows settings(Optional<PlayerId> player) {
        return new SettingRows(sql, player);
    }

    public PracticeRows practice(PlayerId player, String language) {
        return new PracticeRows(sql, player, language);
    }

    public OwnWordRows ownWords(PlayerId player, String language) {
        return new OwnWordRows(sql, player, language);
    }

    public PuzzleRows puzzles(PlayerId player, String language) {
        return new PuzzleRows(sql, player, language);
    }

    public DailyRows daily(PlayerId player, String language) {
        return new DailyRows(sql, player, language);
    }

    /** Adds whatever this database lacks of another, which must have passed {@link ForeignDatabase#check}. */
    public Merged merge(Path database) {
        return new Merge(sql).from(database);
    }
}
