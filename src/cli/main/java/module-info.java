import org.jspecify.annotations.NullMarked;

/** The terminal commands. They never load JavaFX. */
@NullMarked
@SuppressWarnings("module")
module wordtray.cli {
    requires wordtray.frontend;
    requires wordtray.print;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    opens wordtray.cli to
            info.picocli;
    opens wordtray.cli.boards to
            info.picocli;
    opens wordtray.cli.host to
            info.picocli;
    opens wordtray.cli.records to
            info.picocli;
    opens wordtray.cli.terminal to
            info.picocli;
    opens wordtray.cli.words to
            info.picocli;
    opens wordtray.cli.play to
            info.picocli;
}
