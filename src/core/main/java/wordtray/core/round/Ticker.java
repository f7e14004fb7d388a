package wordtray.core.round;

/** A monotonic source of time, such as {@code System::nanoTime}. */
@FunctionalInterface
public interface Ticker {

    /** Nanoseconds since some fixed moment. */
    long nanos();
}
