package wordtray.app.tasks;

import java.util.function.Supplier;
import wordtray.service.events.Undo;

/** The one way that a screen destroys something: at once, with no question, and with an offer to undo it. */
public record Deletions(Tasks tasks, Notices notices) {
    /**
     * Runs a slow deletion in the background.
     *
     * @param what the sentence that says what has gone
     * @param changed brings the screen up to date, after the deletion and again after any undoing
     */
    public void delete(String what, Supplier<Undo> deletion, Runnable changed) {
        tasks.run(deletion, undo -> {
            changed.run();
            offer(what, undo, changed);
        });
    }

    /** Offers to undo a deletion that has been done. The undoing runs in the background, and then the screen's part. */
    public void offer(String what, Undo undo, Runnable undone) {
        notices.offerUndo(
                what,
                () -> tasks.run(
                        () -> {
                            undo.run();
                            return true;
                        },
                        _ -> undone.run()));
    }
}
