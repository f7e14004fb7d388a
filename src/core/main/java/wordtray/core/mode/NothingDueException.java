package wordtray.core.mode;

/** There is nothing to build a practice puzzle from. */
public final class NothingDueException extends RuntimeException {}
