package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeEveryRollTheSame() {
        Run.file(folder, "dice.txt", "AAAAAA\n".repeat(9));
        Run.file(folder, "dictionary.txt", "aaa aaaaa");
    }

    @Test
    void playAsksForANameAndOffersTheLast() {
        Run run = Run.of(folder, "aaa\n1\n" + "x".repeat(41) + "\n=1+1\ny\naaaaa aa\n1\n\nn\n", "play");

        assertThat(run.err()).contains("at most 40 characters");
        assertThat(run.out())
                .contains("New high score: first place!", "Your name [=1+1]: ")
                .containsPattern("1\\.  2 .*=1\\+1\n2\\.  1 .*=1\\+1\n");
        assertThat(Run.of(folder, "", "scores", "--format", "json").out())
                .contains("\"scores\":[{\"name\":\"=1+1\",\"score\":2,");
        assertThat(Run.of(folder, "", "history", "--format", "csv").out().lines())
                .element(1)
                .asString()
                .endsWith("AAA/AAA/AAA,2,3,1,2,'=1+1,aaaaa");
        assertThat(Run.of(folder, "", "history", "--format", "json").out())
                .containsSubsequence(
                        "\"board\":\"AAA/AAA/AAA\",\"score\":2",
                        "\"words\":[\"aaaaa\"]",
                        "\"verdict\":\"too_short\"",
                        "\"score\":1");
    }

    @Test
    void historyGivesTheLevelOfEachRound() {
        Run.of(folder, "zzz\n1\nn\n", "play");
        Run.of(folder, "aaa aaaaa\n1\nAda\nn\n", "play");

        assertThat(Run.of(folder, "", "history", "--format", "json").out())
                .containsSubsequence("\"level\":\"master\"", "\"level\":\"none\"");
    }

    @Test
    void theScoreIsKeptIfInputEndsBeforeTheName() {
        Run.of(folder, "aaa\n", "play");

        assertThat(Run.of(folder, "", "scores").out()).contains("1.  1 ", "Anonymous");
    }

    @Test
    void playGoesOnWhenItCannotSaveAndSaysSoOnce() {
        Run.file(folder, "data", "in the way");
        Run run = Run.of(folder, "aaa\naaaaa\n1\nn\n", "play");

        assertThat(run.out()).contains("Score: 3");
        assertThat(run.err()).containsOnlyOnce("cannot save");
        assertThat(run.exit()).isZero();
        assertThat(Run.of(folder, "", "history").exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve abcd", "check abcd cab", "deal", "freeplay"})
    void otherCommandsNeverOpenTheStore(String arguments) {
        assertThat(Run.of(folder, "", arguments.split(" ")).exit()).isZero();
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aDatabaseThatCannotBeUsedIsExplainedWithoutItsCode() throws IOException {
        Files.createDirectories(folder.resolve("data/wordtray.db"));

        assertThat(Run.of(folder, "", "history").err())
                .hasLineCount(1)
                .contains("cannot be opened")
                .doesNotContain("SQLITE");
    }

    @Test
    void aBoardOfThePlayersOwnWordsHasNoCode() {
        assertThat(Run.of(folder, "", "play").out()).contains("has no code").doesNotContain("WT1");
    }
}
