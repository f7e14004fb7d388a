package wordtray.store;

/** Rounds with all that is stored of them, held in a database in memory so that deleting them can be undone. */
public final class RoundCopies {
    private static final String NAME = "copies";

    private final byte[] database;

    private RoundCopies(byte[] database) {
        this.database = database;
    }

    /** Copies the rounds that meet a condition. */
    static RoundCopies of(Sql sql, String condition) {
        sql.run("ATTACH ':memory:' AS " + NAME);
        Item.ROUND.copyTo(sql, NAME, condition);
        return new RoundCopies(sql.serialize(NAME));
    }

    /** Puts back those that are missing. */
    void restore(Sql sql) {
        sql.run("ATTACH ':memory:' AS " + NAME);
        sql.deserialize(NAME, database);
        sql.run("DELETE FROM " + NAME + ".round WHERE token IN (SELECT token FROM main.round)");
        Item.ROUND.copyFrom(sql, NAME, "true");
    }
}
