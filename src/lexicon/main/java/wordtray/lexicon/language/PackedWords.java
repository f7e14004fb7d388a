package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import wordtray.core.game.Digest;
import wordtray.core.game.FamilyFilter;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.files.Progress;

/**
 * A bundled language's words in the form that loads without parsing or sorting.
 *
 * @param version a digest of the words
 */
record PackedWords(String version, Dictionary dictionary) {
    /** The build packs English into this file, since most first runs need it at once. */
    static final String FILE = "words.packed";

    /** It is raised whenever the bytes change their meaning, so that no cache from an earlier release is read. */
    static final int FORMAT = 1;

    /** The shares of the time to pack a list that have passed when it is read, and when it is sorted. */
    private static final double READ = 0.35;

    private static final double SORTED = 0.85;
    private static final int WORDS_A_STEP = 10_000;

    static PackedWords of(Dictionary dictionary) {
        return new PackedWords(Digest.of(dictionary.words().map(Word::text)), dictionary);
    }

    /** Takes the bytes of a language's {@link WordFile#WORDS}, and of any {@link WordFile#TIERS}. */
    @Blocking
    static PackedWords of(Folding folding, List<byte[]> files, FamilyFilter filter, Progress progress) {
        List<ByteArrayInputStream> sources =
                files.stream().map(ByteArrayInputStream::new).toList();
        double total = unread(sources);
        AtomicInteger count = new AtomicInteger();
        Stream<Word> words = sources.stream().flatMap(PackedWords::lines).map(line -> {
            if (count.getAndIncrement() % WORDS_A_STEP == 0) {
                progress.reach(READ * (1 - unread(sources) / total));
            }
            return WordFile.word(line);
        });
        Dictionary dictionary = Dictionary.ofSpellings(folding, words, filter::hides);
        progress.reach(SORTED);
        return of(dictionary);
    }

    static PackedWords read(Folding folding, ByteBuffer bytes) {
        byte[] version = new byte[bytes.get()];
        bytes.get(version);
        return new PackedWords(new String(version, UTF_8), Dictionary.unpack(folding, bytes));
    }

    byte[] toBytes() {
        byte[] words = dictionary.pack();
        return ByteBuffer.allocate(1 + version.length() + words.length)
                .put((byte) version.length())
                .put(version.getBytes(UTF_8))
                .put(words)
                .array();
    }

    private static int unread(List<ByteArrayInputStream> sources) {
        return sources.stream().mapToInt(ByteArrayInputStream::available).sum();
    }

    private static Stream<String> lines(InputStream in) {
        try {
            return SortedLines.read(in);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
