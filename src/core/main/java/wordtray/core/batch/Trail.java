package wordtray.core.batch;

/**
 * The last step of a path, packed in a {@code long}: where the path before it is in the search's queue, its tile, and
 * the letters so far. In the queue it also says which bank its sets of tiles belong to.
 */
final class Trail {
    private static final int TILE = 16;
    private static final int BEFORE = 32;
    private static final int BANK = 56;

    private Trail() {}

    static long of(int before, int tile, int letters) {
        return ((long) before << BEFORE) | ((long) tile << TILE) | letters;
    }

    static long inBank(long trail, int bank) {
        return trail | ((long) bank << BANK);
    }

    static int letters(long trail) {
        return (char) trail;
    }

    static int tile(long trail) {
        return (int) trail >>> TILE;
    }

    static int before(long trail) {
        return (int) (trail >>> BEFORE) & ((1 << (BANK - BEFORE)) - 1);
    }

    static int bank(long trail) {
        return (int) (trail >>> BANK);
    }
}
