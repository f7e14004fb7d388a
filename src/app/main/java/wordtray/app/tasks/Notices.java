package wordtray.app.tasks;

/** How a screen tells the player something without standing in the way. It may be used from any thread. */
public interface Notices {
    void inform(String text);

    void warn(String text);
}
