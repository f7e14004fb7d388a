package wordtray.cli.terminal;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import wordtray.lexicon.files.BoardReader;

/** Lines of input, none of which can grow without limit. One thread reads them; any may drop a half-read line. */
public final class Lines {
    /** A longer line is cut off one character past this, so that its reader can tell. */
    public static final int MAX_LENGTH = BoardReader.MAX_CHARACTERS;

    private final Reader in;
    private final StringBuilder pending = new StringBuilder();
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private boolean afterReturn;
    private boolean cutOff;

    public Lines(Reader in) {
        this.in = in;
    }

    /** Waits for a line, and gives nothing at the end of input. */
    public Optional<String> next() {
        while (position < limit || fill()) {
            Optional<String> line = scan();
            if (line.isPresent()) {
                return line;
            }
        }
        return Optional.of(takePending()).filter(last -> !last.isEmpty());
    }

    /** Whether more input has already arrived. */
    public boolean hasMore() {
        try {
            return position + (afterReturn ? 1 : 0) < limit || in.ready();
        } catch (IOException _) {
            return false;
        }
    }

    /** Removes and gives what has been read of the current line. */
    synchronized String takePending() {
        String text = pending.toString();
        pending.setLength(0);
        return text;
    }

    private synchronized Optional<String> scan() {
        while (position < limit) {
            char next = buffer[position++];
            boolean skipped = next == '\uFEFF' || (afterReturn && next == '\n');
            afterReturn = next == '\r';
            if (!skipped && endsLine(next)) {
                return Optional.of(takePending());
            }
        }
        return Optional.empty();
    }

    private boolean endsLine(char next) {
        boolean lineEnd = next == '\n' || next == '\r';
        if (cutOff) {
            cutOff = !lineEnd;
            return false;
        }
        cutOff = !lineEnd && pending.append(next).length() > MAX_LENGTH;
        return lineEnd || cutOff;
    }

    private boolean fill() {
        position = 0;
        try {
            limit = in.read(buffer);
        } catch (IOException _) {
            // A terminal that has hung up has no more to say.
            limit = -1;
        }
        return limit > 0;
    }
}
