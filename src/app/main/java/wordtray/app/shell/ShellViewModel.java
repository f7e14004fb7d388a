package wordtray.app.shell;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.common.Background;
import wordtray.app.common.Notices;
import wordtray.core.words.SearchLimitException;
import wordtray.data.store.StoreException;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** What surrounds every screen: notices above it, and a sign of work that the player is waiting for. */
public final class ShellViewModel implements Notices {

    public record Notice(String text, boolean isProblem) {}

    private static final double ALL_BUT_DONE = 0.97;

    private final ObservableList<Notice> notices = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper waitingFor = new ReadOnlyStringWrapper("");
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
    private final Background background;
    private Runnable cancel = () -> {};

    public ShellViewModel(Background background) {
        this.background = background;
    }

    public ObservableList<Notice> notices() {
        return notices;
    }

    /** Empty when the player is not waiting. */
    public ReadOnlyStringProperty waitingForProperty() {
        return waitingFor.getReadOnlyProperty();
    }

    /** From 0 to 1, or below 0 if the work does not say. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    @Override
    public void advance(double share) {
        // A full bar would look stuck during whatever the work still has to do.
        background.ui().execute(() -> progress.set(share < ALL_BUT_DONE ? share : -1));
    }

    @Override
    public void inform(String text) {
        add(new Notice(text, false));
    }

    @Override
    public void warn(String text) {
        add(new Notice(text, true));
    }

    @Override
    public <T> void waitFor(String what, CompletableFuture<T> work, Consumer<T> done, Runnable otherwise) {
        cancelWaiting();
        AtomicBoolean wanted = new AtomicBoolean(true);
        progress.set(-1);
        waitingFor.set(what);
        cancel = () -> {
            wanted.set(false);
            work.cancel(false);
            otherwise.run();
        };
        background.whenDone(
                work,
                result -> {
                    if (wanted.get()) {
                        stopWaiting();
                        done.accept(result);
                    }
                },
                failure -> {
                    if (wanted.get()) {
                        cancelWaiting();
                        report(failure);
                    }
                });
    }

    public void cancelWaiting() {
        Runnable cancelled = cancel;
        stopWaiting();
        cancelled.run();
    }

    private void stopWaiting() {
        cancel = () -> {};
        waitingFor.set("");
    }

    /** Says why some work failed. A fault of ours is thrown on. */
    public void report(Throwable failure) {
        switch (failure) {
            case InputException problem -> warn(String.valueOf(problem.getMessage()));
            case StoreException problem -> warn(String.valueOf(problem.getMessage()));
            case SearchLimitException _ -> warn(Wording.tooManyPaths());
            default -> throw new IllegalStateException(failure);
        }
    }

    private void add(Notice notice) {
        background.ui().execute(() -> {
            if (!notices.contains(notice)) {
                notices.add(notice);
            }
        });
    }
}
