package wordtray.core.batch;

/**
 * The last step of a path, packed in a {@code long}: where the path before it is in the search's queue, its tile, and
 * the letters so far. In the queue it also says which bank its sets of tiles belong to.
 */
final class Walk {
    private static final int TILE = 16;
    private static final int BEFORE = 32;
    private static final int BANK = 56;

    private Walk() {}

    static long of(int before, int tile, int letters) {
        return ((long) before << BEFORE) | ((long) tile << TILE) | letters;
    }

    static long inBank(long walk, int bank) {
        return walk | ((long) bank << BANK);
    }

    static int letters(long walk) {
        return (char) walk;
    }

    static int tile(long walk) {
        return (int) walk >>> TILE;
    }

    static int before(long walk) {
        return (int) (walk >>> BEFORE) & ((1 << (BANK - BEFORE)) - 1);
    }

    static int bank(long walk) {
        return (int) (walk >>> BANK);
    }
}
