package wordtray.app.tasks;

/**
 * How a screen tells the player something without standing in the way. Unless a method says otherwise, it may be used
 * from any thread.
 */
public interface Notices {
    void inform(String text);

    void warn(String text);

    /** Says what has just been destroyed, beside a button that runs the undoing on the JavaFX thread. */
    void offerUndo(String text, Runnable undo);

    /** Takes down any offer to undo. Use it from the JavaFX thread. */
    void withdrawUndo();
}
