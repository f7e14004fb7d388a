import org.jspecify.annotations.NullMarked;

/** The SQLite database. Only the services use it; the adapters see just where it is and what can go wrong. */
@NullMarked
@SuppressWarnings("module")
module wordtray.store {
    requires transitive wordtray.lexicon;
    requires java.sql;
    requires org.xerial.sqlitejdbc;
    requires static org.jspecify;

    exports wordtray.store to
            wordtray.service;
    exports wordtray.store.disk to
            wordtray.service,
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
}
