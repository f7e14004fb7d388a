import org.jspecify.annotations.NullMarked;

/** The game itself. It does no I/O, and is handed its time and its randomness. */
@NullMarked
@SuppressWarnings("module")
module wordtray.core {
    requires static org.jspecify;

    exports wordtray.core.board;
    exports wordtray.core.coach to
            wordtray.data,
            wordtray.app,
            wordtray.cli;
    exports wordtray.core.contest to
            wordtray.data,
            wordtray.app,
            wordtray.cli;
    exports wordtray.core.craft to
            wordtray.data;
    exports wordtray.core.daily to
            wordtray.data,
            wordtray.app,
            wordtray.cli;
    exports wordtray.core.dice;
    exports wordtray.core.round to
            wordtray.data,
            wordtray.app,
            wordtray.cli;
    exports wordtray.core.rules;
    exports wordtray.core.words;
}
