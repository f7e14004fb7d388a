package wordtray.service.events;

/** Brings back something that the player has just deleted. */
@FunctionalInterface
public interface Undo {
    /** For a deletion that found nothing to delete. */
    Undo NOTHING = () -> {};

    /** Slow. */
    void run();
}
