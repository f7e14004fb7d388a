package wordtray.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Help.Ansi;
import wordtray.core.words.Dictionary;
import wordtray.frontend.ServiceTexts;
import wordtray.frontend.options.Commands;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.Remark;
import wordtray.lexicon.language.Language;
import wordtray.service.Environment;
import wordtray.service.Services;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.WordOverrides;
import wordtray.text.Messages;

/**
 * What the commands take from the machine that they run on, and tests replace.
 *
 * @param out results; it throws {@link OutputException} if they cannot be written
 * @param err messages
 * @param interactive whether a person is typing and reading
 * @param folder where the command was started
 */
public record Terminal(
        Lines in,
        PrintWriter out,
        PrintWriter err,
        boolean interactive,
        boolean colour,
        Path folder,
        Environment environment,
        Messages messages) {

    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 there is again no console when input or output is redirected.
    public static Terminal system() {
        Console console = System.console();
        boolean interactive = console != null && console.isTerminal();
        // In every file and pipe, and on every terminal but a Windows console, text is UTF-8.
        Reader in = WindowsConsole.of(WindowsConsole.INPUT)
                .map(WindowsConsole::reader)
                .orElseGet(() -> new InputStreamReader(System.in, UTF_8));
        return new Terminal(
                new Lines(in),
                new PrintWriter(new BufferedWriter(writer(WindowsConsole.OUTPUT, new StandardOutput()), 1 << 16)),
                new PrintWriter(writer(WindowsConsole.ERROR, System.err), true),
                interactive,
                interactive && Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM")),
                Path.of(""),
                // A round is on the disk before its results are printed.
                Environment.ofThisMachine(Runnable::run),
                english());
    }

    /** The terminal's texts, which are in English on every machine. */
    public static Messages english() {
        return Commands.messages(ResourceBundle.getBundle("wordtray.cli.terminal.messages", Locale.ROOT));
    }

    private static Writer writer(int stream, OutputStream bytes) {
        return WindowsConsole.of(stream)
                .map(WindowsConsole::writer)
                .orElseGet(() -> new OutputStreamWriter(bytes, UTF_8));
    }

    /** Prints a line of results. It ends the same way on every system. */
    public void line(String text) {
        out.print(text + "\n");
    }

    public void prompt(String text) {
        out.print(text);
        out.flush();
    }

    /** Prints a message, after any results that came before it. */
    public void tell(String message) {
        out.flush();
        err.println(message);
    }

    public String paint(Ansi.Style style, String text) {
        return colour ? style.on() + text + Ansi.Style.reset.on() : text;
    }

    public void remark(Remark remark) {
        tell(messages.problems().describe(remark));
    }

    /** The words that the command line names, or else the language's own. */
    public Dictionary words(WordOverrides named, Language language) {
        return named.read(language, this::remark)
                .orElseGet(() -> environment.words().load(language, firstUse()).dictionary());
    }

    /** Tells a person, once, why a language that is new to this machine keeps them waiting. */
    public Progress firstUse() {
        AtomicBoolean told = new AtomicBoolean(!interactive);
        return _ -> {
            if (!told.getAndSet(true)) {
                tell(messages.get("words.preparing"));
            }
        };
    }

    /** Each thing that the services have to tell is told once, however often it happens. */
    public Services services(Overrides overrides) {
        return services(overrides, environment.saver());
    }

    /** Makes services whose saves run on some other thread. */
    public Services services(Overrides overrides, Executor saver) {
        Set<String> told = ConcurrentHashMap.newKeySet();
        return new Services(environment.withSaver(saver), overrides, event -> {
            String text = new ServiceTexts(messages).describe(event);
            if (told.add(text)) {
                tell(text);
            }
        });
    }

    public Services services() {
        return services(Overrides.none(folder));
    }
}
