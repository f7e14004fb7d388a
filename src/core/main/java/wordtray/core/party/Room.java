package wordtray.core.party;

import java.util.random.RandomGenerator;

/**
 * How phones find a party, and whether new ones may join it.
 *
 * @param address the one that it last listened on, or empty if it takes no phones
 */
public record Room(String code, String address, int port, boolean locked) {
    public static final int CODE_LENGTH = 6;

    /** With no vowels, a code spells no word, and none of its letters looks like a 0 or a 1. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    /** A room that has yet to listen. The generator must be one that guests cannot predict. */
    public static Room fresh(RandomGenerator random) {
        StringBuilder code = new StringBuilder();
        while (code.length() < CODE_LENGTH) {
            code.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
        }
        return new Room(code.toString(), "", 0, false);
    }

    public boolean takesPhones() {
        return !address.isEmpty();
    }

    /** Case and spaces do not matter. */
    public boolean opensTo(String typed) {
        return code.equalsIgnoreCase(typed.replaceAll("\\s", ""));
    }

    public Room at(String otherAddress, int otherPort) {
        return new Room(code, otherAddress, otherPort, locked);
    }

    public Room withLock(boolean on) {
        return new Room(code, address, port, on);
    }
}
