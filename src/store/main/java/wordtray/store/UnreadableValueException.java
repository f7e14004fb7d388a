package wordtray.store;

/** The database is sound, but a value in it makes no sense. {@link Store#repairing} is the remedy. */
public final class UnreadableValueException extends RuntimeException {
    public UnreadableValueException(RuntimeException cause) {
        super(cause);
    }
}
