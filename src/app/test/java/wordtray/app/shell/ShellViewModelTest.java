package wordtray.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wordtray.app.common.Background;
import wordtray.data.text.InputException;

class ShellViewModelTest {
    private final ShellViewModel shell = new ShellViewModel(new Background(Runnable::run, Runnable::run));
    private final CompletableFuture<String> work = new CompletableFuture<>();
    private final List<String> outcomes = new ArrayList<>();

    @BeforeEach
    void startWaiting() {
        shell.waitFor("Dealing", work, outcomes::add, () -> outcomes.add("otherwise"));
    }

    @Test
    void showsTheWaitUntilTheWorkIsDone() {
        assertThat(shell.waitingForProperty().get()).isEqualTo("Dealing");
        work.complete("done");

        assertThat(outcomes).containsExactly("done");
        assertThat(shell.waitingForProperty().get()).isEmpty();
    }

    @Test
    void dropsCancelledWork() {
        shell.cancelWaiting();
        work.complete("done");

        assertThat(outcomes).containsExactly("otherwise");
        assertThat(shell.notices()).isEmpty();
    }

    @Test
    void saysWhyWorkFailed() {
        work.completeExceptionally(new InputException("file.empty").in("words.txt"));

        assertThat(outcomes).containsExactly("otherwise");
        assertThat(shell.notices()).containsExactly(new ShellViewModel.Notice("words.txt: the file is empty", true));
    }
}
