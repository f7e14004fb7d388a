package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import wordtray.core.words.Folding;

class ScowlTest {

    @Test
    void takesEachPlainWordAtItsLowestLevel() {
        Download lists = new Download(Map.of(
                "./english-words.35", "café\ncat's\nParis\ncolour\n".getBytes(UTF_8),
                "./british-words.10", "colour\n".getBytes(UTF_8),
                "./australian-words.35", "arvo\n".getBytes(UTF_8),
                "./english-words.95", "zzz\n".getBytes(UTF_8),
                "./english-abbreviations.10", "etc\n".getBytes(UTF_8)));

        assertThat(Scowl.levels(lists, "words", Folding.PLAIN)).isEqualTo(Map.of("cafe", 35, "colour", 10));
    }
}
