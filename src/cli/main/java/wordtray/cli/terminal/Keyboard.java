package wordtray.cli.terminal;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Input that can be waited for a moment at a time, so that a round can end while the player is at the prompt. */
public final class Keyboard {
    private static final int LINES_AHEAD = 64;

    private final BlockingQueue<Optional<String>> queue = new ArrayBlockingQueue<>(LINES_AHEAD);
    private final Terminal terminal;
    private boolean ended;

    private Keyboard(Terminal terminal) {
        this.terminal = terminal;
    }

    public static Keyboard listen(Terminal terminal) {
        Keyboard keyboard = new Keyboard(terminal);
        Thread.ofPlatform().daemon().name("keyboard").start(keyboard::read);
        return keyboard;
    }

    public boolean hasEnded() {
        return ended;
    }

    /** The next line, or nothing if the wait or the input has ended. */
    public Optional<String> poll(Duration wait) throws InterruptedException {
        Optional<String> line = ended ? null : queue.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
        if (line == null) {
            return Optional.empty();
        }
        ended = line.isEmpty();
        return line;
    }

    /** Asks, and waits for the answer. There is none at the end of input. */
    public Optional<String> ask(String question) throws InterruptedException {
        terminal.prompt(question);
        Optional<String> answer = ended ? Optional.empty() : queue.take();
        ended = answer.isEmpty();
        if (ended || !terminal.interactive()) {
            terminal.line("");
        }
        return answer.map(String::strip);
    }

    /** Throws away everything that has been typed and not yet used, half a line included. */
    public void discard() throws InterruptedException {
        boolean cleared = !terminal.interactive() || clearTerminalLine();
        terminal.in().takePending();
        queue.removeIf(Optional::isPresent);
        if (!cleared) {
            ask(terminal.messages().get("play.pressEnter"));
        }
    }

    /** A terminal holds a line back until Enter, and only {@code tcflush}, which Windows lacks, can reach it there. */
    @SuppressWarnings("restricted")
    private static boolean clearTerminalLine() {
        if (WindowsConsole.isWindows()) {
            return false;
        }
        int inputQueue = System.getProperty("os.name", "").startsWith("Linux") ? 0 : 1;
        Linker linker = Linker.nativeLinker();
        MethodHandle tcflush = linker.downcallHandle(
                linker.defaultLookup().findOrThrow("tcflush"),
                FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT, ValueLayout.JAVA_INT));
        try {
            return (int) tcflush.invokeExact(0, inputQueue) == 0;
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void read() {
        try {
            Optional<String> line;
            do {
                line = terminal.in().next();
                queue.put(line);
            } while (line.isPresent());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
