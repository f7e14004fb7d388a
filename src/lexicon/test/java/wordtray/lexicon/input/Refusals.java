package wordtray.lexicon.input;

import org.junit.jupiter.api.Assertions;

/** What bad input is refused with. */
public final class Refusals {
    private Refusals() {}

    public static InputException of(Runnable reading) {
        return Assertions.assertThrows(InputException.class, reading::run);
    }

    public static Problem problem(Runnable reading) {
        return of(reading).problem();
    }
}
