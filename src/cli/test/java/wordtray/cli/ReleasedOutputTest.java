package wordtray.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What release 1.0.0 printed, which scripts rely on. The transcripts were made by that release, and are never made
 * again. In one, {@code $} gives the arguments, {@code @} a database to start from, and {@code <} a line of input.
 */
class ReleasedOutputTest {
    private static final Pattern COMMAND =
            Pattern.compile("(?ms)^\\$ (?<arguments>[^\n]*)\n(?:@ (?<database>\\S+)\n)?(?<input>(?:< [^\n]*\n)*)"
                    + "(?<output>.*?)\\[exit (?<exit>\\d+)]$");

    /** Fields that JSON has gained since, which break no script. */
    private static final Pattern ADDED_FIELDS = Pattern.compile(
            "(?m)(?<=]),\"rules\":\"\\w+\",\"min_length\":\\d+(?=}$)|,\"(level|tier)\":(null|\"\\w+\")");

    /** Words that the lists have gained, and the totals of the boards that have them. */
    private static final Pattern ADDED_WORDS =
            Pattern.compile("(?m),\\{\"word\":\"yeet\"[^}]*}|^dossie,3\n|\"spelling\":\"soñá\",");

    private static final Map<String, String> NEW_TOTALS =
            Map.of("\"count\":158,\"points\":229", "\"count\":159,\"points\":230", "\t158\t229", "\t159\t230");

    /** What {@code play} lists after a round follows the tiers and the words, which get better. */
    private static final Pattern MISSED_WORDS =
            Pattern.compile("(?ms)^[\\w ]*ords that you missed:$.*?^Missed: [^\n]*");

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

        Run run = Run.of(
                folder,
                command.group("input").replaceAll("(?m)^< ", ""),
                command.group("arguments").split(" "));

        String released = command.group("output");
        for (Map.Entry<String, String> total : NEW_TOTALS.entrySet()) {
            released = released.replace(total.getKey(), total.getValue());
        }
        String printed = ADDED_WORDS
                .matcher(ADDED_FIELDS.matcher(run.out()).replaceAll(""))
                .replaceAll("");
        assertThat(MISSED_WORDS.matcher(printed).replaceAll("Missed"))
                .isEqualTo(MISSED_WORDS.matcher(released).replaceAll("Missed"));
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
