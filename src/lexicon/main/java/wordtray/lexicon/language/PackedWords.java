package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import wordtray.core.game.Digest;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;

/**
 * A bundled language's words as the game loads them. The build makes them from each {@code words.txt.gz}.
 *
 * @param version a digest of the words
 */
public record PackedWords(String version, Dictionary dictionary) {
    static final String FILE = "words.packed";

    public static PackedWords of(Dictionary dictionary) {
        return new PackedWords(Digest.of(dictionary.words().map(Word::text)), dictionary);
    }

    static PackedWords read(Folding folding, ByteBuffer bytes) {
        byte[] version = new byte[bytes.get()];
        bytes.get(version);
        return new PackedWords(new String(version, UTF_8), Dictionary.unpack(folding, bytes));
    }

    void write(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(version.length());
            out.write(version.getBytes(UTF_8));
            out.write(dictionary.pack());
        }
    }
}
