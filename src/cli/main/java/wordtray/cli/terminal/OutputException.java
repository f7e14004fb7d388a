package wordtray.cli.terminal;

import java.io.IOException;
import java.io.PrintWriter;

/** Results could not be written. It is unchecked so that it gets past a {@link PrintWriter}, which hides the rest. */
public final class OutputException extends RuntimeException {
    private final boolean closedPipe;

    public OutputException(IOException cause, boolean closedPipe) {
        super(cause.getMessage(), cause);
        this.closedPipe = closedPipe;
    }

    /** Whether the reader has only stopped listening, as {@code head} does, which is no fault. */
    public boolean isClosedPipe() {
        return closedPipe;
    }
}
