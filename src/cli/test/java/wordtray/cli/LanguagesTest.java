package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguagesTest {
    @TempDir
    Path folder;

    @Test
    void checkTakesAWordWithOrWithoutItsAccents() {
        assertThat(Run.of(folder, "", "check", "--language", "fr", "ET/EM", "été", "ETE")
                        .out())
                .isEqualTo("ete\t1\t\nete\t0\tDuplicate\n");
        assertThat(Run.of(folder, "", "check", "--language", "es", "AÑ/OS", "año", "ano")
                        .out())
                .isEqualTo("año\t1\t\nano\t0\tNot on board\n");
    }

    @Test
    void solveAndPlayGiveTheTrueSpelling() {
        assertThat(Run.of(folder, "", "solve", "--language", "de", "STR/SSA/EXX", "--format", "json")
                        .out())
                .contains("\"word\":\"strasse\",\"spelling\":");
        assertThat(Run.of(folder, "ete\n", "play", "--language", "fr", "--board", "ET/EM")
                        .out())
                .contains("French", "été", "Everyday words that you missed:");
    }

    @Test
    void aCodeBringsItsOwnLanguage() {
        String code = Run.of(folder, "", "play", "--language", "es", "--board", "AÑ/OS")
                .out()
                .replaceFirst("(?s).*(WT1\\S+).*", "$1");
        assertThat(Run.of(folder, "", "solve", "--code", code).out()).contains("años");
        assertThat(Run.of(folder, "años\n", "play", "--language", "de", "--code", code)
                        .out())
                .contains("Spanish", "Score: 1");
    }

    @Test
    void anUnknownLanguageIsRefused() {
        Run run = Run.of(folder, "", "deal", "--language", "ja");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("must be one of en, fr, es, de, nl, pt,", "not \"ja\"");
    }

    @Test
    void anOwnListMergesNoWordsInSilence() {
        String list = Run.file(folder, "pl.txt", "sąd\nsad\n");
        Run folded = Run.of(folder, "", "check", "SĄ/DD", "sad", "--dictionary", list);
        Run kept = Run.of(folder, "", "check", "SĄ/DD", "sad", "sąd", "--dictionary", list, "--keep-letters");

        assertThat(folded.err()).contains("\"sad\" and \"sąd\" count as one word");
        assertThat(kept).isEqualTo(new Run(0, "sad\t0\tNot on board\nsąd\t1\t\n", ""));
    }

    @Test
    void aHindiWordIsSpelledWithItsVowelSigns() {
        assertThat(Run.of(
                        folder,
                        "",
                        "check",
                        "क ि त/# ब ा",
                        "किताब",
                        "--dictionary",
                        Run.file(folder, "hi.txt", "किताब")))
                .isEqualTo(new Run(0, "किताब\t2\t\n", ""));
    }

    @Test
    void aBoardInAnotherAlphabetHasNoCode() {
        assertThat(Run.of(folder, "", "play", "--board", "ДО/МА").out())
                .contains("has no code")
                .doesNotContain("WT1");
    }
}
