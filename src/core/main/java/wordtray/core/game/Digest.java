package wordtray.core.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;

/** A short fingerprint of some texts. Stored rounds hold these, so the method never changes. */
public final class Digest {
    private static final int BYTES = 6;

    private Digest() {}

    public static String of(Stream<String> items) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            items.forEachOrdered(item -> digest.update((item + "\n").getBytes(UTF_8)));
            return HexFormat.of().formatHex(digest.digest(), 0, BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
