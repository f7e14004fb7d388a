import org.jspecify.annotations.NullMarked;

/** What the window and the terminal share: their command-line options, and the sentences for the services' failures. */
@NullMarked
@SuppressWarnings("module")
module wordtray.frontend {
    requires transitive wordtray.party;
    requires transitive info.picocli;
    requires static org.jspecify;

    exports wordtray.frontend to
            wordtray.cli,
            wordtray.app;
    exports wordtray.frontend.options to
            wordtray.cli,
            wordtray.app;

    opens wordtray.frontend.options to
            info.picocli;
}
