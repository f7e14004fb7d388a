package wordtray.core.mode;

/** A board was asked for from a set that has since been deleted. */
public final class SetGoneException extends RuntimeException {
    private static final long serialVersionUID = 1;
}
