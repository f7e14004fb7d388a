package wordtray.app.shell;

import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.BackgroundTasks;
import wordtray.app.tasks.NoticeBoard;

/** What surrounds every screen: notices above it, and a sign of work that the player is waiting for. */
public final class ShellViewModel {
    private final ObservableValue<Number> progress;

    private final ObservableValue<String> cancel;
    private final NoticeBoard notices;
    private final BackgroundTasks tasks;

    public ShellViewModel(NoticeBoard notices, BackgroundTasks tasks, ObservableValue<String> cancel) {
        this.cancel = cancel;
        this.notices = notices;
        this.tasks = tasks;
        this.progress = tasks.awaitedProperty()
                .flatMap(task -> task.map(Task::progressProperty).orElse(null))
                .orElse(0);
    }

    public ObservableList<NoticeBoard.Notice> notices() {
        return notices.notices();
    }

    /** Empty when the player is not waiting. */
    @Bound
    public ObservableValue<String> waitingFor() {
        return tasks.awaitedProperty().map(task -> task.map(Task::getTitle).orElse(""));
    }

    /** From 0 to 1, or below 0 if the work does not say. */
    public ObservableValue<Number> progress() {
        return progress;
    }

    @Bound
    public ObservableValue<String> cancel() {
        return cancel;
    }

    @Bound
    public void cancelWait() {
        tasks.cancelWait();
    }

    /** Gives false if there is nothing to undo. */
    public boolean undo() {
        return notices.undo();
    }

    public void dismiss(NoticeBoard.Notice notice) {
        notices.dismiss(notice);
    }
}
