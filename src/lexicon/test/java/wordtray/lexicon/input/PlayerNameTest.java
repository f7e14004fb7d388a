package wordtray.lexicon.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNameTest {
    @Test
    void aNameIsFortyCharactersOfAnyScript() {
        assertThat(new PlayerName(" " + "😀".repeat(40)).text()).isEqualTo("😀".repeat(40));
        assertThat(new PlayerName("Zoe\u0308").text()).isEqualTo("Zoë");
        assertThat(Refusals.problem(() -> new PlayerName("x".repeat(41)))).isEqualTo(new NameProblem.TooLong(40));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\tb", "\u001B[31m", "a\u202Eb"})
    void aNameHasNoControls(String name) {
        assertThat(Refusals.problem(() -> new PlayerName(name))).isEqualTo(new NameProblem.ControlCharacter());
    }
}
