import org.jspecify.annotations.NullMarked;

/** The terminal commands, and the options that the window's launcher shares. They never load JavaFX. */
@NullMarked
@SuppressWarnings("module")
module wordtray.cli {
    requires transitive wordtray.party;
    requires transitive wordtray.print;
    requires transitive info.picocli;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports wordtray.cli.options to
            wordtray.app;

    opens wordtray.cli.options to
            info.picocli;
    opens wordtray.cli to
            info.picocli;
    opens wordtray.cli.boards to
            info.picocli;
    opens wordtray.cli.host to
            info.picocli;
    opens wordtray.cli.records to
            info.picocli;
    opens wordtray.cli.words to
            info.picocli;
    opens wordtray.cli.play to
            info.picocli;
}
