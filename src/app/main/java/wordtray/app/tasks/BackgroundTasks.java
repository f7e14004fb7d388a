package wordtray.app.tasks;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.concurrent.Task;
import wordtray.lexicon.files.Progress;

/** Runs each piece of work as a JavaFX {@link Task}. Use it from the JavaFX thread. */
public final class BackgroundTasks implements Tasks {
    private final ReadOnlyObjectWrapper<Optional<Task<?>>> awaited = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Runnable otherwise = () -> {};

    private final Executor workers;
    private final NoticeBoard notices;

    public BackgroundTasks(Executor workers, NoticeBoard notices) {
        this.workers = workers;
        this.notices = notices;
    }

    /** The work that the player is waiting for. */
    public ReadOnlyObjectProperty<Optional<Task<?>>> awaitedProperty() {
        return awaited.getReadOnlyProperty();
    }

    @Override
    public <T> void run(Supplier<T> work, Consumer<T> done) {
        Task<T> task = new Work<>("", _ -> work.get());
        task.setOnSucceeded(_ -> done.accept(task.getValue()));
        workers.execute(task);
    }

    @Override
    public <T> void waitFor(String what, Function<Progress, T> work, Consumer<T> done, Runnable otherwise) {
        dropWait();
        Task<T> task = new Work<>(what, work);
        // A task that has ended can no longer be cancelled, though its result may still be on its way here.
        task.setOnSucceeded(_ -> {
            if (isAwaited(task)) {
                dropWait();
                done.accept(task.getValue());
            }
        });
        task.setOnFailed(_ -> {
            if (isAwaited(task)) {
                cancelWait();
            }
        });
        this.otherwise = otherwise;
        awaited.set(Optional.of(task));
        workers.execute(task);
    }

    /** The player has given up waiting. */
    public void cancelWait() {
        Runnable instead = otherwise;
        dropWait();
        instead.run();
    }

    /** The player has moved on. The work is not interrupted, which would close the store's lock file. */
    public void dropWait() {
        awaited.get().ifPresent(task -> task.cancel(false));
        awaited.set(Optional.empty());
        otherwise = () -> {};
    }

    private boolean isAwaited(Task<?> task) {
        return awaited.get().filter(task::equals).isPresent();
    }

    private final class Work<T> extends Task<T> {
        private static final double ALL_BUT_DONE = 0.97;

        private final Function<Progress, T> work;

        Work(String title, Function<Progress, T> work) {
            this.work = work;
            updateTitle(title);
        }

        @Override
        protected T call() {
            try {
                return work.apply(this::reach);
            } catch (RuntimeException | Error failure) {
                if (!isCancelled()) {
                    notices.report(failure);
                } else if (!(failure instanceof CancellationException)) {
                    notices.reportIfFault(failure);
                }
                throw failure;
            }
        }

        private void reach(double share) {
            if (isCancelled()) {
                throw new CancellationException();
            }
            // A full bar would look stuck during whatever the work still has to do.
            updateProgress(share < ALL_BUT_DONE ? share : -1, 1);
        }
    }
}
