package wordtray.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import wordtray.frontend.options.Commands;
import wordtray.frontend.options.HostOptions;
import wordtray.frontend.options.PlayOptions;
import wordtray.frontend.options.VersionProvider;
import wordtray.lexicon.input.InputException;
import wordtray.party.Hosting;
import wordtray.service.settings.Overrides;
import wordtray.text.Messages;
import wordtray.text.Translation;

/** The window's command line. */
@Command(
        name = "wordtray",
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Opens the game's window. With --board, it goes straight into a round.")
final class WindowOptions {
    @Mixin
    private final PlayOptions play = new PlayOptions();

    @Mixin
    private final HostOptions party = new HostOptions();

    @Option(
            names = "--interface",
            paramLabel = "TAG",
            converter = Translations.class,
            description = "The language of the menus, for this run: en, de, es, fr, it, nl, pl, pt or ru.")
    private @Nullable Translation translation;

    private final Path folder;

    private WindowOptions(Path folder) {
        this.folder = folder;
    }

    /**
     * Reads the arguments of a game that was started in some folder.
     *
     * @throws ParameterException if they are wrong
     */
    static WindowOptions parse(Path folder, String... arguments) {
        WindowOptions options = new WindowOptions(folder);
        // Most launches have no arguments, and making the parser takes a sixth of a launch.
        if (arguments.length > 0) {
            Commands.parser(options).parseArgs(arguments);
        }
        return options;
    }

    Overrides overrides() {
        return play.overrides(folder);
    }

    Optional<Translation> translation() {
        return Optional.ofNullable(translation);
    }

    Hosting.Endpoint endpoint() {
        return party.endpoint();
    }

    /** Prints help, or what is wrong with the arguments, and gives the exit code if no window should open. */
    static OptionalInt check(PrintWriter out, PrintWriter err, String... arguments) {
        WindowOptions options = new WindowOptions(Path.of(""));
        try {
            ParseResult parsed = Commands.parser(options).setOut(out).parseArgs(arguments);
            if (CommandLine.printHelpIfRequested(parsed)) {
                return OptionalInt.of(CommandLine.ExitCode.OK);
            }
            Overrides overrides = options.overrides();
            // The stored language is not known yet. The window reports a board that only that one cannot read.
            var _ = overrides
                    .boards()
                    .firstBoard(overrides.words().languageFor(Optional.empty()).folding());
            return OptionalInt.empty();
        } catch (ParameterException | InputException problem) {
            Commands.complaint("wordtray", problem, Commands.messages()).ifPresent(err::println);
            return OptionalInt.of(CommandLine.ExitCode.USAGE);
        }
    }

    static final class Translations implements ITypeConverter<Translation> {
        @Override
        public Translation convert(String text) {
            String tags = Stream.of(Translation.values()).map(Translation::tag).collect(Collectors.joining(", "));
            return Translation.find(text)
                    .orElseThrow(() -> Commands.refusal("option.language", tags, Messages.excerpt(text)));
        }
    }
}
