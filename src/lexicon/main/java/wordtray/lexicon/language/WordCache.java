package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import wordtray.core.game.WordList;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.WholeFile;

/**
 * Loads a language's words. Packing them takes seconds, so the result is kept in a folder. Its file starts with a
 * checksum of the sources and the result together: one that is stale or damaged is made again.
 */
public final class WordCache {
    private static final System.Logger LOG = System.getLogger(WordCache.class.getName());

    private final Supplier<Path> folder;

    public WordCache(Supplier<Path> folder) {
        this.folder = folder;
    }

    /** The progress hears nothing unless the words have to be packed. */
    @Blocking
    public WordList load(Language language, Progress progress) {
        deleteDrafts();
        return language.listOf(language.packedByBuild().orElseGet(() -> {
            List<byte[]> sources = language.wordFiles();
            return read(language, sources).orElseGet(() -> {
                PackedWords words = language.pack(progress);
                write(language, sources, words.toBytes());
                return words;
            });
        }));
    }

    private Optional<PackedWords> read(Language language, List<byte[]> sources) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file(language)));
            return bytes.remaining() > Long.BYTES && bytes.getLong() == checksum(language, sources, bytes.slice())
                    ? Optional.of(PackedWords.read(language.folding(), bytes))
                    : Optional.empty();
        } catch (IOException | InvalidPathException _) {
            return Optional.empty();
        }
    }

    private void write(Language language, List<byte[]> sources, byte[] packed) {
        try {
            Files.createDirectories(folder.get());
            WholeFile.replace(file(language), out -> {
                out.write(ByteBuffer.allocate(Long.BYTES)
                        .putLong(checksum(language, sources, ByteBuffer.wrap(packed)))
                        .array());
                out.write(packed);
            });
        } catch (IOException | InvalidPathException failure) {
            LOG.log(System.Logger.Level.DEBUG, "The packed words were not kept", failure);
        }
    }

    /** If another copy of the game is still writing one, it only has to pack its words again next time. */
    private void deleteDrafts() {
        try {
            WholeFile.deleteDrafts(folder.get());
        } catch (IOException | InvalidPathException failure) {
            LOG.log(System.Logger.Level.DEBUG, "The cache was not tidied", failure);
        }
    }

    private Path file(Language language) {
        return folder.get().resolve(language.tag() + ".packed");
    }

    private static long checksum(Language language, List<byte[]> sources, ByteBuffer packed) {
        CRC32 sum = new CRC32();
        sum.update(PackedWords.FORMAT);
        sum.update(Foldings.format(language.folding()).getBytes(UTF_8));
        sources.forEach(sum::update);
        sum.update(packed);
        return sum.getValue();
    }
}
