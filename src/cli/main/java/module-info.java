import org.jspecify.annotations.NullMarked;

/** The terminal commands. They never load JavaFX. */
@NullMarked
module wordtray.cli {
    requires wordtray.data;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    opens wordtray.cli to
            info.picocli;
    opens wordtray.cli.boards to
            info.picocli;
    opens wordtray.cli.records to
            info.picocli;
    opens wordtray.cli.words to
            info.picocli;
    opens wordtray.cli.play to
            info.picocli;
}
