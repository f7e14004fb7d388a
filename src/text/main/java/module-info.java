import org.jspecify.annotations.NullMarked;

/** What the adapters share: the sentences for people, and the formats for scripts. */
@NullMarked
@SuppressWarnings("module")
module wordtray.text {
    requires transitive wordtray.lexicon;
    requires de.siegmar.fastcsv;
    requires static org.jspecify;

    exports wordtray.text to
            wordtray.print,
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.text.script to
            wordtray.cli,
            wordtray.app;
}
