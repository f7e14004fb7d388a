package wordtray.app.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.concurrent.Task;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import wordtray.app.Games;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.service.log.ErrorLog;
import wordtray.store.disk.DataFolder;

/** The test's own thread is the worker, and runs each piece of work when it chooses. */
class BackgroundTasksTest {
    private final Queue<Runnable> started = new ConcurrentLinkedQueue<>();
    private final List<String> outcomes = new CopyOnWriteArrayList<>();
    private ErrorLog log;
    private NoticeBoard notices;
    private BackgroundTasks tasks;

    @TempDir
    Path folder;

    @BeforeEach
    void open() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        log = ErrorLog.open(new DataFolder(folder.toString()));
        notices = new NoticeBoard(Games.MESSAGES, log, Platform::runLater);
        tasks = new BackgroundTasks(started::add, notices);
    }

    @AfterEach
    void close() {
        log.close();
    }

    @Test
    void showsTheWaitUntilTheWorkIsDone() {
        waitFor(() -> "done");
        assertThat(onFxThread(() -> tasks.awaitedProperty().get().map(Task::getTitle)))
                .hasValue("Dealing");

        work();

        assertThat(outcomes).containsExactly("done");
        assertThat(tasks.awaitedProperty().get()).isEmpty();
    }

    @Test
    void dropsCancelledWork() {
        waitFor(() -> onFxThread(() -> {
            tasks.cancelWait();
            return "done";
        }));
        work();

        assertThat(outcomes).containsExactly("otherwise");
        assertThat(notices.notices()).isEmpty();
    }

    @Test
    void aLaterWaitTakesThePlaceOfAnEarlier() {
        waitFor(() -> "first");
        waitFor(() -> "second");
        work();

        assertThat(outcomes).containsExactly("second");
    }

    @Test
    void saysWhyWorkFailed() {
        waitFor(() -> {
            throw new InputException(new FileProblem.Empty()).at(new Location.File("words.txt"));
        });
        work();

        assertThat(outcomes).containsExactly("otherwise");
        assertThat(notices.notices()).containsExactly(new NoticeBoard.Notice("words.txt: the file is empty", true));
    }

    @Test
    void aFaultIsLoggedEvenIfNobodyIsWaitingAnyMore() {
        waitFor(() -> {
            throw onFxThread(() -> {
                tasks.dropWait();
                return new IllegalStateException("out of joint");
            });
        });
        work();

        assertThat(folder.resolve("wordtray.log")).content().contains("out of joint");
        assertThat(notices.notices())
                .singleElement()
                .asString()
                .contains("wordtray.log")
                .doesNotContain("Exception");
    }

    @Test
    void aSlowAnswerNeverOverwritesANewerOne() {
        LatestTask latest = new LatestTask(tasks);
        latest.run(
                () -> {
                    latest.run(() -> "newer", outcomes::add);
                    return "older";
                },
                outcomes::add);
        work();

        assertThat(outcomes).containsExactly("newer");
    }

    private void waitFor(Supplier<String> work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(
                () -> tasks.waitFor("Dealing", _ -> work.get(), outcomes::add, () -> outcomes.add("otherwise"))));
    }

    private void work() {
        Stream.generate(started::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
        WaitForAsyncUtils.waitForFxEvents();
    }

    private static <T> T onFxThread(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }
}
