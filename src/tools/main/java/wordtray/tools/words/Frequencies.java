package wordtray.tools.words;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;

/** How often a language uses its words, from wordfreq. At Zipf 3 a word is one in a million, and at 4 ten. */
final class Frequencies {
    static final String NOTICE = """
            Tiers derived from wordfreq 3.1.1, by Robyn Speer, and changed by model-labelled corrections.
            This file is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
            wordfreq draws on Wikipedia, OpenSubtitles, Google Books Ngrams, the Leeds Internet Corpus, ParaCrawl and
            others, and on the freely available SUBTLEX lists of Marc Brysbaert and others.
            """;

    private final Map<String, Double> zipfs = new HashMap<>();

    /** Its file is a header, and then lists of words: each a hundredth rarer than the one before, from Zipf 9. */
    Frequencies(Download wordfreq, String language) throws IOException {
        String large = "site-packages/wordfreq/data/large_" + language + ".msgpack.gz";
        String file = wordfreq.files().containsKey(large) ? large : large.replace("large_", "small_");
        try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(wordfreq.unzipped(file))) {
            List<Value> lists = unpacker.unpackValue().asArrayValue().list();
            for (int list = 1; list < lists.size(); list++) {
                for (Value word : lists.get(list).asArrayValue()) {
                    zipfs.putIfAbsent(key(word.asStringValue().asString()), (901 - list) / 100.0);
                }
            }
        }
    }

    /** Takes a word as it is written. One that was never met is 0. */
    double of(String word) {
        return zipfs.getOrDefault(key(word), 0.0);
    }

    /** Every word that was met, in small letters. */
    Stream<String> words() {
        return zipfs.keySet().stream();
    }

    /** wordfreq folds case and keeps accents, but many writers leave out ligatures and the dots of ё. */
    private static String key(String word) {
        return word.toLowerCase(Locale.ROOT)
                .replace("ß", "ss")
                .replace("œ", "oe")
                .replace('ς', 'σ')
                .replace('ё', 'е');
    }
}
