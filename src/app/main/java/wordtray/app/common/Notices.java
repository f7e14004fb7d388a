package wordtray.app.common;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** How a screen tells the player something without standing in the way. */
public interface Notices {

    /** May be called from any thread. */
    void inform(String text);

    /** May be called from any thread. */
    void warn(String text);

    /**
     * Shows that the player is waiting for some work, in place of any other, and lets them cancel it. If it fails, they
     * are told why.
     *
     * @param otherwise runs if the work fails or is cancelled
     */
    <T> void waitFor(String what, CompletableFuture<T> work, Consumer<T> done, Runnable otherwise);

    /** Says how far the work that is being waited for has got, from 0 to 1. May be called from any thread. */
    void advance(double share);
}
