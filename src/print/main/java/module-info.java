import org.jspecify.annotations.NullMarked;

/** Boards and their answers on paper. The PDF library is loaded only when something is laid out. */
@NullMarked
@SuppressWarnings({"module", "requires-automatic"})
module wordtray.print {
    requires transitive wordtray.text;
    requires com.github.librepdf.openpdf;
    requires java.desktop;
    requires static org.jspecify;

    exports wordtray.print to
            wordtray.cli,
            wordtray.app;
}
