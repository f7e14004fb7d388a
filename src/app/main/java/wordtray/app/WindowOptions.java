package wordtray.app;

import java.io.PrintWriter;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import wordtray.data.language.Language;
import wordtray.data.launch.Commands;
import wordtray.data.launch.PlayOptions;
import wordtray.data.launch.Version;
import wordtray.data.text.InputException;

/** The window's command line. */
@Command(
        name = "wordtray",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Opens the game's window. With --board, it goes straight into a round.")
final class WindowOptions {
    @Mixin
    private final PlayOptions play = new PlayOptions();

    /** @throws ParameterException if the arguments are wrong */
    static PlayOptions parse(String... arguments) {
        WindowOptions options = new WindowOptions();
        // Picocli takes a tenth of a second to start, which a launch from the menu should not pay.
        if (arguments.length > 0) {
            Commands.parser(options).parseArgs(arguments);
        }
        return options.play;
    }

    /** Prints help, or what is wrong with the arguments, and gives the exit code if no window should open. */
    static OptionalInt check(PrintWriter out, PrintWriter err, String... arguments) {
        WindowOptions options = new WindowOptions();
        try {
            ParseResult parsed = Commands.parser(options).setOut(out).parseArgs(arguments);
            if (CommandLine.printHelpIfRequested(parsed)) {
                return OptionalInt.of(CommandLine.ExitCode.OK);
            }
            options.play.hasFirstBoard(options.play.language().orElseGet(Language::english));
            return OptionalInt.empty();
        } catch (ParameterException | InputException problem) {
            err.println(Commands.complaint("wordtray", problem));
            return OptionalInt.of(CommandLine.ExitCode.USAGE);
        }
    }
}
