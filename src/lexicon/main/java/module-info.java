import org.jspecify.annotations.NullMarked;

/** Languages, meanings, players' files and codes. Nothing here is for other programs. */
@NullMarked
@SuppressWarnings("module")
module wordtray.lexicon {
    requires transitive wordtray.core;
    requires de.siegmar.fastcsv;
    requires org.tukaani.xz;
    requires static org.jspecify;

    exports wordtray.lexicon.about to
            wordtray.app;
    exports wordtray.lexicon.code to
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.lexicon.files to
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.lexicon.input to
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
    exports wordtray.lexicon.language to
            wordtray.store,
            wordtray.service,
            wordtray.text,
            wordtray.print,
            wordtray.party,
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;
}
