package wordtray.core.party;

import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/**
 * How phones find a party, and whether new ones may join it.
 * @param secret what the QR code adds to the code, which is too long to guess
 * @param address the one that it last listened on, or empty if it takes no phones
 */
public record Room(String code, String secret, String address, int port, boolean locked) {
    public static final int CODE_LENGTH = 6;

    private static final int SECRET_LENGTH = 16;

    /** With no vowels, a code spells no word, and none of its letters looks like a 0 or a 1. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    /** A room that has yet to listen. The generator must be one that guests cannot predict. */
    public static Room fresh(RandomGenerator random) {
        return new Room(letters(CODE_LENGTH, random), letters(SECRET_LENGTH, random), "", 0, false);
    }

    public boolean takesPhones() {
        return !address.isEmpty();
    }

    /** Whether some text is the code with the secret after it. */
    public boolean isLongCode(String text) {
        return !secret.isEmpty() && text.equals(code + secret);
    }

    /** Case and spaces do not matter. */
    public boolean opensTo(String typed) {
        return isLongCode(typed) || code.equalsIgnoreCase(typed.replaceAll("\\s", ""));
    }

    public Room at(String otherAddress, int otherPort) {
        return new Room(code, secret, otherAddress, otherPort, locked);
    }

    public Room withLock(boolean on) {
        return new Room(code, secret, address, port, on);
    }

    private static String letters(int count, RandomGenerator random) {
        return random.ints(count, 0, LETTERS.length())
                .mapToObj(at -> LETTERS.substring(at, at + 1))
                .collect(Collectors.joining());
    }
}
