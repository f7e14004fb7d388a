package wordtray.store;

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

    public HistoryRows history() {
        return new HistoryRows(sql);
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

    public StatisticsRows statistics() {
        return new StatisticsRows(sql);
    }

    public SettingRows settings() {
        return new SettingRows(sql);
    }

    public PracticeRows practice(String language) {
        return new PracticeRows(sql, language);
    }

    public OwnWordRows ownWords(String language) {
        return new OwnWordRows(sql, language);
    }

    public DailyRows daily(String language) {
        return new DailyRows(sql, language);
    }
}
