package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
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
        List<Word> words = new ArrayList<>();
        double total = files.stream().mapToInt(file -> file.length).sum();
        double done = 0;
        for (byte[] file : files) {
            double end = done + file.length;
            ByteArrayInputStream in = new ByteArrayInputStream(file);
            try (Stream<String> lines = SortedLines.read(in)) {
                lines.forEach(line -> {
                    if (words.size() % WORDS_A_STEP == 0) {
                        progress.reach(READ * (end - in.available()) / total);
                    }
                    words.add(WordFile.word(line));
                });
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            done = end;
        }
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
}
