package wordtray.app.common;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs slow work off the JavaFX thread, and brings its result back. Tests give it executors that run at once.
 *
 * @param worker where the work runs
 * @param ui where its result is used
 */
public record Background(Executor worker, Executor ui) {

    public <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, worker);
    }

    /** Hands over the result, or what was thrown. Nothing is handed over if the work is cancelled. */
    public <T> void whenDone(CompletableFuture<T> work, Consumer<T> done, Consumer<Throwable> failed) {
        // The executor is called by hand, so that a fault in either callback is reported and not kept in a future.
        var _ = work.whenComplete((result, failure) -> ui.execute(() -> {
            if (failure == null) {
                done.accept(result);
            } else if (!work.isCancelled()) {
                failed.accept(requireNonNullElse(failure.getCause(), failure));
            }
        }));
    }
}
