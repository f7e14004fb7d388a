package wordtray.app.tasks;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import wordtray.lexicon.files.Progress;

/**
 * Runs slow work off the JavaFX thread, and hands its result back on that thread. If the work fails, the player is told
 * why.
 */
public interface Tasks {
    /** For work that fills in a screen. Its result must not move to another screen, since it may come late. */
    <T> void run(Supplier<T> work, Consumer<T> done);

    /**
     * Shows that the player is waiting for some work, in place of any other, and lets them cancel it. Leaving the
     * screen cancels it too.
     *
     * @param otherwise runs if the work fails, or the player cancels it
     */
    <T> void waitFor(String what, Function<Progress, T> work, Consumer<T> done, Runnable otherwise);
}
