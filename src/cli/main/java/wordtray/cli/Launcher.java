package wordtray.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import wordtray.cli.boards.CheckCommand;
import wordtray.cli.boards.DealCommand;
import wordtray.cli.boards.SolveCommand;
import wordtray.cli.play.FreeplayCommand;
import wordtray.cli.play.PlayCommand;
import wordtray.cli.records.HistoryCommand;
import wordtray.cli.records.ScoresCommand;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.OutputException;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.words.DefineCommand;
import wordtray.core.words.SearchLimitException;
import wordtray.data.launch.Commands;
import wordtray.data.launch.Version;
import wordtray.data.store.ErrorLog;
import wordtray.data.store.StoreException;
import wordtray.data.text.InputException;

/** The entry point of {@code wordtray-cli}: it picks a command, and turns every problem into one line. */
@Command(
        name = Launcher.NAME,
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class Launcher {
    static final String NAME = "wordtray-cli";

    /** What {@code sysexits.h} calls EX_SOFTWARE. */
    private static final int INTERNAL_FAULT = 70;

    private Launcher() {}

    public static void main(String[] arguments) {
        int exit = run(Terminal.system(), arguments);
        // System.exit starts the logging system, which a command that has gone well need not wait for.
        if (exit != CommandLine.ExitCode.OK) {
            System.exit(exit);
        }
    }

    /** Runs a command, and gives its exit code. */
    static int run(Terminal terminal, String... arguments) {
        try {
            // Picocli takes longer to start than a board takes to solve, so the commonest command goes without it.
            int exit = arguments.length == 2 && arguments[0].equals("solve") && !arguments[1].startsWith("-")
                    ? new SolveCommand(terminal).solve(arguments[1])
                    : execute(parser(terminal, arguments).parseArgs(arguments), terminal);
            terminal.out().flush();
            return exit;
        } catch (OutputException failure) {
            return failure.isClosedPipe() ? CommandLine.ExitCode.OK : complain(failure, terminal);
        } catch (ParameterException | InputException | SearchLimitException | StoreException problem) {
            return complain(problem, terminal);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError fault) {
            terminal.err().println(new ErrorLog(terminal.data()).write(fault));
            return INTERNAL_FAULT;
        }
    }

    /** Each command that picocli is given costs start-up time, so it gets only the one that is named, if any is. */
    private static CommandLine parser(Terminal terminal, String... arguments) {
        List<Object> all = List.of(
                new PlayCommand(terminal),
                new FreeplayCommand(terminal),
                new SolveCommand(terminal),
                new CheckCommand(terminal),
                new DealCommand(terminal),
                new DefineCommand(terminal),
                new ScoresCommand(terminal),
                new HistoryCommand(terminal));
        List<Object> named = all.stream()
                .filter(command -> arguments.length > 0
                        && arguments[0].equals(requireNonNull(command.getClass().getAnnotation(Command.class))
                                .name()))
                .toList();
        CommandLine parser = Commands.parser(new Launcher(), (named.isEmpty() ? all : named).toArray());
        // Set after the commands have joined, since they would inherit these too.
        parser.getCommandSpec()
                .usageMessage()
                .header(Messages.say("help.header"))
                .footer(Messages.say("help.footer"));
        return parser.setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
    }

    private static int execute(ParseResult parsed, Terminal terminal) {
        CommandLine parser = parsed.commandSpec().commandLine();
        if (!parsed.hasSubcommand() && !parsed.isUsageHelpRequested() && !parsed.isVersionHelpRequested()) {
            parser.usage(terminal.err());
            return CommandLine.ExitCode.USAGE;
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (CommandLine.ExecutionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    private static int complain(Exception problem, Terminal terminal) {
        if (!(problem instanceof OutputException)) {
            try {
                terminal.out().flush();
            } catch (OutputException alsoLost) {
                problem.addSuppressed(alsoLost);
            }
        }
        terminal.err().println(Commands.complaint(NAME, problem));
        return CommandLine.ExitCode.USAGE;
    }
}
