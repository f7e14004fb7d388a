package wordtray.core.dice;

import java.util.random.RandomGenerator;

/**
 * The SplitMix64 generator, fixed here so that a seed deals the same boards on every system and JDK. Unlike
 * {@link java.util.Random}, it gives unrelated results for neighbouring seeds. Not safe to share between threads.
 */
public final class SeededRandom implements RandomGenerator {

    private long state;

    public SeededRandom(long seed) {
        state = seed;
    }

    @Override
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** The remainder favours small values by less than one part in four billion. */
    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive: " + bound);
        }
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }
}
