package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetsTest {
    @TempDir
    Path folder;

    private Run run(String... arguments) {
        return Run.of(folder, "", arguments);
    }

    @Test
    void dealPrintsBoardsThatHoldEveryTarget() {
        List<String> words = List.of("river", "island", "quarter", "zorblax", "mountain", "valley");
        String list = Run.file(folder, "week.txt", String.join("\n", words));
        Run dealt = run("deal", "--targets", list, "--seed", "3");

        assertThat(dealt.exit()).isZero();
        assertThat(dealt).isEqualTo(run("deal", "--targets", list, "--seed", "3"));
        assertThat(dealt.out()
                        .lines()
                        .flatMap(board ->
                                run("solve", board, "--dictionary", list).out().lines())
                        .map(line -> line.split("\\s")[0]))
                .containsAll(words);
        assertThat(run(
                                "print",
                                "--targets",
                                list,
                                "--seed",
                                "3",
                                "--per-page",
                                "1",
                                "--no-key",
                                "--out",
                                folder.resolve("a.pdf").toString())
                        .out())
                .contains("%d boards on %<d pages".formatted(dealt.out().lines().count()));
    }

    @Test
    void aTargetThatCannotFitIsNamedAndTheRestAreLaid() {
        String list = Run.file(folder, "week.txt", "river\nan\ncounterrevolutionary\n");
        Run dealt = run("deal", "--targets", list);

        assertThat(dealt.exit()).isEqualTo(2);
        assertThat(dealt.out()).hasLineCount(1);
        assertThat(dealt.err())
                .contains("\"counterrevolutionary\" is too long", "--game big")
                .doesNotContain("\"an\"");
    }

    @Test
    void jsonSaysWhatWasUnderstoodAndWhatWasLeftOut() {
        String list = Run.file(folder, "week.txt", "Week 3:\nwon't: will not\nTuesday\ncounterrevolutionary\n");

        assertThat(run("deal", "--targets", list, "--format", "json").out().replaceAll("\\s", ""))
                .contains(
                        "{\"text\":\"won't\",\"letters\":\"wont\",\"clue\":\"willnot\"}",
                        "{\"text\":\"Tuesday\",\"letters\":\"tuesday\",\"clue\":null}",
                        "{\"line\":1,\"text\":\"Week3:\",\"reason\":\"title\"}",
                        "{\"line\":4,\"text\":\"counterrevolutionary\",\"reason\":\"too_long\"}");
    }

    @ParameterizedTest
    @CsvSource({
        "--per-page, 3, '1, 2, 4 or 6'",
        "--paper, a3, a4 or letter",
        "--count, 1001, 000",
        "--title, 三, lacks the character 三"
    })
    void aPrintThatIsRefusedLeavesTheOldFile(String option, String value, String message) {
        String old = Run.file(folder, "old.pdf", "old");
        Run refused = run("print", "--out", old, option, value);

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains(message);
        assertThat(Path.of(old)).hasContent("old");
    }
}
