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
                .contains("French", "été", "Words that you missed:");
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
        Run run = Run.of(folder, "", "deal", "--language", "it");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("must be one of en, fr, es, de, nl, pt, not \"it\"");
    }
}
