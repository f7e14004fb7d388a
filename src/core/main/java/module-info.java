import org.jspecify.annotations.NullMarked;

/** The game itself. It does no I/O, makes no sentences, and is handed its time and its randomness. */
@NullMarked
@SuppressWarnings("module")
module wordtray.core {
    requires static org.jspecify;

    exports wordtray.core.board;
    exports wordtray.core.dice;
    exports wordtray.core.rules;
    exports wordtray.core.words;
    exports wordtray.core.coach to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.app;
    exports wordtray.core.craft to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.daily to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.game to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.history to
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.mode to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.party to
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.players to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.puzzle to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.app;
    exports wordtray.core.rivals to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.round to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.scoring to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.party,
            wordtray.cli,
            wordtray.app;
    exports wordtray.core.threads to
            wordtray.lexicon,
            wordtray.store,
            wordtray.service,
            wordtray.print,
            wordtray.party,
            wordtray.frontend,
            wordtray.app;
}
