import org.jspecify.annotations.NullMarked;

/** The SQLite database. Only the services use it; the adapters see just where it is and what can go wrong. */
@NullMarked
@SuppressWarnings("module")
module wordtray.store {
    requires transitive wordtray.core;
    requires java.sql;
    requires org.xerial.sqlitejdbc;
    requires static org.jspecify;

    exports wordtray.store to
            wordtray.service;
    exports wordtray.store.disk to
            wordtray.service,
            wordtray.text,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
}
