package wordtray.app.common;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import wordtray.data.store.Store;
import wordtray.data.store.StoreException;

/** The store as the window uses it: in order, off the JavaFX thread, and with each problem told once. */
public final class Records {
    private final Store store;
    private final Background background;
    private final Notices notices;
    private final Set<String> told = new HashSet<>();

    /** The background's worker must run one thing at a time. */
    public Records(Store store, Background background, Notices notices) {
        this.store = store;
        this.background = background;
        this.notices = notices;
    }

    public void tell(Consumer<Store> change) {
        tell(change, () -> {});
    }

    public void tell(Consumer<Store> change, Runnable done) {
        ask(
                opened -> {
                    change.accept(opened);
                    return true;
                },
                _ -> done.run());
    }

    public <T> void ask(Function<Store, T> question, Consumer<T> answered) {
        ask(question, answered, () -> {});
    }

    public <T> void ask(Function<Store, T> question, Consumer<T> answered, Runnable failed) {
        background.whenDone(background.start(() -> question.apply(store)), answered, failure -> {
            failed.run();
            if (!(failure instanceof StoreException)) {
                throw new IllegalStateException(failure);
            }
            if (told.add(String.valueOf(failure.getMessage()))) {
                notices.warn(String.valueOf(failure.getMessage()));
            }
        });
    }

    /** Runs long work that can see whether it has been cancelled. */
    public <T> CompletableFuture<T> start(BiFunction<Store, BooleanSupplier, T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        return result.completeAsync(() -> work.apply(store, result::isCancelled), background.worker());
    }

    /** Lets a problem be told again, once the notices have been cleared. */
    public void forgetProblems() {
        told.clear();
    }
}
