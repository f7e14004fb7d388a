package wordtray.service.events;

import wordtray.core.threads.Blocking;

/** Brings back something that the player has just deleted. */
@FunctionalInterface
public interface Undo {
    /** For a deletion that found nothing to delete. */
    Undo NOTHING = () -> {};

    @Blocking
    void run();
}
