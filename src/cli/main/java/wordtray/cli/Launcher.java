package wordtray.cli;

import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import wordtray.cli.boards.CheckCommand;
import wordtray.cli.boards.DealCommand;
import wordtray.cli.boards.PrintCommand;
import wordtray.cli.boards.SolveCommand;
import wordtray.cli.host.HostCommand;
import wordtray.cli.play.FreeplayCommand;
import wordtray.cli.play.PlayCommand;
import wordtray.cli.records.BackupCommand;
import wordtray.cli.records.HistoryCommand;
import wordtray.cli.records.RestoreCommand;
import wordtray.cli.records.ScoresCommand;
import wordtray.cli.terminal.OutputException;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.words.DefineCommand;
import wordtray.frontend.ServiceTexts;
import wordtray.frontend.options.Commands;
import wordtray.frontend.options.VersionProvider;
import wordtray.service.log.ErrorLog;

/** The entry point of {@code wordtray-cli}: it picks a command, and turns every problem into one line. */
@Command(
        name = Launcher.NAME,
        scope = CommandLine.ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = VersionProvider.class,
        sortOptions = false,
        abbreviateSynopsis = true)
public final class Launcher {
    static final String NAME = "wordtray-cli";

    /** What {@code sysexits.h} calls EX_SOFTWARE. */
    private static final int INTERNAL_FAULT = 70;

    private Launcher() {}

    public static void main(String[] arguments) {
        System.exit(run(Terminal.system(), arguments));
    }

    /** Runs a command, and gives its exit code. */
    static int run(Terminal terminal, String... arguments) {
        try (ErrorLog log = ErrorLog.open(terminal.environment().data())) {
            try {
                int exit = execute(parser(terminal).parseArgs(arguments), terminal);
                terminal.out().flush();
                return exit;
            } catch (OutputException failure) {
                return failure.isClosedPipe() ? CommandLine.ExitCode.OK : complainOfOutput(failure, terminal);
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError failure) {
                return complain(failure, terminal, log);
            }
        }
    }

    private static CommandLine parser(Terminal terminal) {
        CommandLine parser = Commands.parser(
                new Launcher(),
                new PlayCommand(terminal),
                new HostCommand(terminal),
                new FreeplayCommand(terminal),
                new SolveCommand(terminal),
                new CheckCommand(terminal),
                new DealCommand(terminal),
                new PrintCommand(terminal),
                new DefineCommand(terminal),
                new ScoresCommand(terminal),
                new HistoryCommand(terminal),
                new BackupCommand(terminal),
                new RestoreCommand(terminal));
        // Set after the commands have joined, since they would inherit these too.
        parser.getCommandSpec()
                .usageMessage()
                .header(terminal.messages().get("help.header"))
                .footer(terminal.messages().get("help.footer"));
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

    private static int complainOfOutput(OutputException failure, Terminal terminal) {
        terminal.err().println(terminal.messages().get("output.failed", NAME, String.valueOf(failure.getMessage())));
        return CommandLine.ExitCode.USAGE;
    }

    private static int complain(Throwable failure, Terminal terminal, ErrorLog log) {
        try {
            terminal.out().flush();
        } catch (OutputException alsoLost) {
            failure.addSuppressed(alsoLost);
        }
        Optional<String> complaint = Commands.complaint(NAME, failure, terminal.messages());
        terminal.err().println(complaint.orElseGet(() -> new ServiceTexts(terminal.messages()).report(failure, log)));
        return complaint.isPresent() ? CommandLine.ExitCode.USAGE : INTERNAL_FAULT;
    }
}
