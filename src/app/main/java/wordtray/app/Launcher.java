package wordtray.app;

import java.io.PrintStream;
import java.io.PrintWriter;
import javafx.application.Application;

/** The window's entry point. It answers {@code --help} and bad arguments before JavaFX needs a display. */
public final class Launcher {
    private Launcher() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            WindowOptions.check(writer(System.out), writer(System.err), arguments)
                    .ifPresent(System::exit);
        }
        Application.launch(WordtrayApplication.class, arguments);
    }

    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(stream, true, stream.charset());
    }
}
