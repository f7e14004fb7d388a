package wordtray.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What release 1.0.0 printed, which scripts rely on. The transcripts were made by that release, and are never made
 * again. Words and tiers improve, so the commands use the small list beside the transcripts, as {@code dictionary.txt}.
 * A seed whose roll spells a grave word gets {@code --unfiltered}, since it would now be shaken again.
 * In a transcript, {@code $} gives the arguments, {@code @} a database to start from, and {@code <} a line of input.
 */
class ReleasedOutputTest {
    private static final Pattern COMMAND =
            Pattern.compile("(?ms)^\\$ (?<arguments>[^\n]*)\n(?:@ (?<database>\\S+)\n)?(?<input>(?:< [^\n]*\n)*)"
                    + "(?<output>.*?)\\[exit (?<exit>\\d+)]$");

    @TempDir
    Path folder;

    static Stream<Named<MatchResult>> commands() {
        return Stream.of("deal", "daily", "solve", "play", "codes", "records")
                .map(name -> new String(bytes("released/" + name + ".txt"), UTF_8))
                .flatMap(transcript -> COMMAND.matcher(transcript).results())
                .map(command -> Named.of(command.group("arguments"), command));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void printsWhatTheReleasePrinted(MatchResult command) throws IOException {
        if (command.group("database") != null) {
            Files.write(
                    Files.createDirectory(folder.resolve("data")).resolve("wordtray.db"),
                    bytes(command.group("database")));
        }

        Path list = Files.write(folder.resolve("dictionary.txt"), bytes("released/dictionary.txt"));
        Run run = Run.of(
                folder,
                command.group("input").replaceAll("(?m)^< ", ""),
                Stream.of(command.group("arguments").split(" "))
                        .map(argument -> argument.equals("dictionary.txt") ? list.toString() : argument)
                        .toArray(String[]::new));

        // A round has gained this one field.
        assertThat(run.out().replace(",\"player\":\"Player 1\"", "")).isEqualTo(command.group("output"));
        assertThat(run.exit()).hasToString(command.group("exit"));
    }

    private static byte[] bytes(String resource) {
        try (InputStream in = ReleasedOutputTest.class.getResourceAsStream(resource)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
