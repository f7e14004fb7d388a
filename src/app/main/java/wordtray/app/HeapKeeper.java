package wordtray.app;

/**
 * Keeps the game small. On a machine with memory to spare, the JVM would let discarded screens pile up to a quarter of
 * it before collecting any. This collects them between screens, where a pause spoils no animation.
 */
final class HeapKeeper {
    private static final long SLACK_BYTES = 14_000_000;

    private long collectsAt = 3 * SLACK_BYTES;

    void tidy() {
        if (used() > collectsAt) {
            System.gc();
            collectsAt = used() + SLACK_BYTES;
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
