import org.jspecify.annotations.NullMarked;

/** What a player can do. It answers with values and typed failures, and has no JavaFX, no SQL and no sentences. */
@NullMarked
@SuppressWarnings("module")
module wordtray.service {
    requires transitive wordtray.lexicon;
    requires transitive wordtray.store;
    requires java.logging;
    requires static org.jspecify;

    exports wordtray.service to
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.backup to
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.deal to
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.events to
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.history to
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.log to
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.party to
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.players to
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.round to
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.sets to
            wordtray.app;
    exports wordtray.service.settings to
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.service.words to
            wordtray.party,
            wordtray.cli,
            wordtray.app;
}
