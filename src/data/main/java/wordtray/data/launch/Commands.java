package wordtray.data.launch;

import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import wordtray.core.words.SearchLimitException;
import wordtray.data.text.Wording;

/** How both launchers read their arguments, and complain about them. */
public final class Commands {
    private Commands() {}

    /** An argument that starts with @ is a word or a file's name, and never a file of more arguments. */
    public static CommandLine parser(Object command, Object... subcommands) {
        CommandLine parser = new CommandLine(command);
        Stream.of(subcommands).forEach(parser::addSubcommand);
        return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** One line for standard error. */
    public static String complaint(String program, Exception problem) {
        String cause = String.valueOf(problem.getMessage());
        if (problem instanceof ParameterException wrong) {
            return Wording.say(
                    "option.wrong",
                    program,
                    cause,
                    wrong.getCommandLine().getCommandSpec().qualifiedName());
        }
        return Wording.say(
                "where.source", program, problem instanceof SearchLimitException ? Wording.tooManyPaths() : cause);
    }
}
