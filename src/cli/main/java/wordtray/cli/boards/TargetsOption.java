package wordtray.cli.boards;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordtray.frontend.options.Commands;

/** The command-line option that names a list of targets. */
final class TargetsOption {
    @Option(
            names = "--targets",
            paramLabel = "FILE",
            description = "Lay out the fewest boards that hold these words between them.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    /** The targets decide the boards, so it refuses any other option that would. */
    Optional<Path> file() {
        Stream.of("--count", "--daily", "--board", "--code")
                .filter(other ->
                        file != null && command.commandLine().getParseResult().hasMatchedOption(other))
                .findFirst()
                .ifPresent(other -> {
                    throw new ParameterException(
                            command.commandLine(), Commands.messages().get("option.either", "--targets", other));
                });
        return Optional.ofNullable(file);
    }
}
