package wordtray.data.text;

/** A player's file or argument cannot be used. The message is one line for the player, and names the cause. */
public final class InputException extends RuntimeException {

    public InputException(String key, Object... arguments) {
        super(Wording.say(key, arguments));
    }

    /** The same problem, with where it was found in front. */
    public InputException in(Object source) {
        return new InputException("where.source", source, String.valueOf(getMessage()));
    }

    public InputException in(Object source, long line) {
        return in(Wording.say("where.line", source, line));
    }
}
