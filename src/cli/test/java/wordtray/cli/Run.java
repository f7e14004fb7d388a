package wordtray.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.SplittableRandom;
import wordtray.cli.terminal.Lines;
import wordtray.cli.terminal.Terminal;
import wordtray.core.round.Ticker;
import wordtray.lexicon.language.WordCache;
import wordtray.service.Environment;
import wordtray.service.round.Metronome;
import wordtray.store.disk.DataFolder;

/** What a command printed, and how it ended. */
record Run(int exit, String out, String err) {
    static final String BOARD = "YATR/PHNE/XCEY/SVLQ";

    static Run of(Path folder, String input, String... arguments) {
        return of(folder, new StringReader(input), new StringWriter(), () -> 0, arguments);
    }

    static Run of(Path folder, Reader input, Writer out, Ticker ticker, String... arguments) {
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new Lines(input),
                new PrintWriter(out),
                new PrintWriter(err, true),
                false,
                false,
                folder,
                new Environment(
                        new DataFolder(folder.resolve("data").toString()),
                        new WordCache(() -> Path.of("../../target/word-cache")),
                        Locale.UK,
                        Clock.fixed(Instant.EPOCH, ZoneOffset.UTC),
                        ticker,
                        Metronome.SILENT,
                        new SplittableRandom(1)::split,
                        Runnable::run,
                        _ -> {}),
                Terminal.english());
        int exit = Launcher.run(terminal, arguments);
        return new Run(exit, out.toString(), err.toString());
    }

    /** Writes a file, and gives its path as an argument. */
    static String file(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text).toString();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
