package wordtray.core.mode;

/** Too few words are due for a practice board. */
public final class NothingDueException extends RuntimeException {
    NothingDueException(int due) {
        super("due=" + due);
    }
}
