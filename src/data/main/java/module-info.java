import org.jspecify.annotations.NullMarked;

/** The outside world, as the window and the terminal share it. Nothing here is for other programs. */
@NullMarked
@SuppressWarnings("module")
module wordtray.data {
    requires transitive wordtray.core;
    requires transitive info.picocli;
    requires java.sql;
    requires de.siegmar.fastcsv;
    requires org.xerial.sqlitejdbc;
    requires static org.jspecify;

    exports wordtray.data.about to
            wordtray.app;
    exports wordtray.data.code to
            wordtray.app,
            wordtray.cli;
    exports wordtray.data.files to
            wordtray.app,
            wordtray.cli;
    exports wordtray.data.game to
            wordtray.app,
            wordtray.cli;
    exports wordtray.data.language to
            wordtray.app,
            wordtray.cli;
    exports wordtray.data.launch to
            wordtray.app,
            wordtray.cli;
    exports wordtray.data.store to
            wordtray.app,
            wordtray.cli;
    exports wordtray.data.text to
            wordtray.app,
            wordtray.cli;

    opens wordtray.data.launch to
            info.picocli;
}
