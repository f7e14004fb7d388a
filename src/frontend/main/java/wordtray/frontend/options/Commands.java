package wordtray.frontend.options;

import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import wordtray.frontend.ServiceTexts;
import wordtray.text.Messages;

/** How both launchers read their arguments, and complain about them. */
public final class Commands {
    private Commands() {}

    /** The texts of the command line, which are in English on every machine, under those of any other bundles. */
    public static Messages messages(ResourceBundle... own) {
        ResourceBundle options = ResourceBundle.getBundle("wordtray.frontend.options.messages", Locale.ROOT);
        return Messages.forTerminal(
                Stream.concat(Stream.of(own), Stream.of(options)).toArray(ResourceBundle[]::new));
    }

    /** An argument that starts with @ is a word or a file's name, and never a file of more arguments. */
    public static CommandLine parser(Object command, Object... subcommands) {
        CommandLine parser = new CommandLine(command);
        Stream.of(subcommands).forEach(parser::addSubcommand);
        return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** One line for standard error, or nothing for a fault of ours. */
    public static Optional<String> complaint(String program, Throwable failure, Messages messages) {
        if (failure instanceof ParameterException wrong) {
            return Optional.of(messages.get(
                    "option.wrong",
                    program,
                    String.valueOf(wrong.getMessage()),
                    wrong.getCommandLine().getCommandSpec().qualifiedName()));
        }
        return new ServiceTexts(messages).explain(failure).map(cause -> messages.get("where.source", program, cause));
    }

    /** Refuses an option's value. Picocli makes its converters itself, so they cannot be handed the messages. */
    public static TypeConversionException refusal(String key, Object... arguments) {
        return new TypeConversionException(messages().get(key, arguments));
    }
}
