package wordtray.core.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.craft.Target;
import wordtray.core.words.Folding;

class TargetsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "l'eau | eau | L’EAU | l'•••",
                "don't | dont | don't | •••'•",
                "le chou-fleur | choufleur | chou-fleur | le ••••-•••••",
                "la pomme de terre | pommedeterre | la pomme de terre | la ••••• •• •••••",
                "Élève | eleve | eleve | •••••"
            })
    void aTargetIsTypedAndOutlinedAsItIsWritten(String text, String word, String typed, String outline) {
        Target target = new Target(word, "", text);

        assertThat(new Targets(List.of(target), Optional.empty()).lettersOf(typed, Folding.PLAIN))
                .isEqualTo(word);
        assertThat(Targets.outline(target, Folding.PLAIN)).isEqualTo(outline);
    }

    @Test
    void signsAreNotForgivenWhereNoTargetHasAny() {
        assertThat(Targets.NONE.lettersOf("can't", Folding.PLAIN)).isEqualTo("can't");
    }
}
