package wordtray.data.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;

/**
 * Where a game's words or dice came from.
 *
 * @param id the same for two sources that may be ranked together: a built-in name, or a digest of a file's content
 * @param name what the player knows it as
 */
public record Source(String id, String name) {

    private static final String FILE = "file:";
    private static final int DIGEST_BYTES = 6;

    boolean isFile() {
        return id.startsWith(FILE);
    }

    /** A player's file, known by what it holds, so that renaming it changes nothing and editing it does. */
    static Source ofFile(String name, String digest) {
        return new Source(FILE + digest, name);
    }

    /** A short fingerprint of some items. */
    static String digest(Stream<String> items) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            items.forEachOrdered(item -> digest.update((item + "\n").getBytes(UTF_8)));
            return HexFormat.of().formatHex(digest.digest(), 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
