package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.Drawn;
import wordtray.core.game.FamilyFilter;
import wordtray.core.words.Folding;

class TextFilterTest {
    private static final TextFilter SCREEN = new TextFilter(
            Drawn.dictionary("bum! darning big face"),
            new FamilyFilter(Folding.PLAIN, List.of("darn", "pox"), List.of("bum")));

    @ParameterizedTest
    @ValueSource(strings = {"Bum", "big bum", "BigBum", "b.u.m", "D4RN", "darnface", "gosh_dárn_it", "P0X"})
    void aRudeWordIsCaughtInAnyDisguise(String name) {
        assertThat(SCREEN.passes(name)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bumblebee", "Darning", "Adarna", "Darnell", "Poxy", "Zoë 2", "小明"})
    void anInnocentNamePasses(String name) {
        assertThat(SCREEN.passes(name)).isTrue();
    }
}
