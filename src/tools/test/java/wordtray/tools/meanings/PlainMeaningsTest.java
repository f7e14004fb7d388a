package wordtray.tools.meanings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Reading;
import wordtray.lexicon.language.Sense;

class PlainMeaningsTest {
    private static final Map<String, List<Sense>> SENSES = new PlainMeanings(
                    Dictionary.ofSpellings(
                            Folding.PLAIN,
                            Stream.of("rire", "rit", "est", "côte", "côté", "mur")
                                    .map(Word::everyday)
                                    .toList()),
                    Map.of("rit", List.of(new Reading("verb", "rire"))),
                    List.of(
                            "rire: noun||joie / verb||pouffer",
                            "rire: noun||plus tard",
                            "est: noun||orient",
                            "être: verb||exister",
                            "est = être est",
                            "côté: noun||bord",
                            "côte: noun||pente"))
            .all();

    @Test
    void aFormTakesOnlyTheSensesOfItsPartOfSpeech() {
        assertThat(glosses("rire")).containsExactly("joie", "pouffer");
        assertThat(glosses("rit")).containsExactly("pouffer");
        assertThat(SENSES).doesNotContainKey("mur");
    }

    @Test
    void aLeadGivesTheOrder() {
        assertThat(glosses("est")).containsExactly("exister", "orient");
    }

    @Test
    void wordsThatShareTheirLettersAreEachNamed() {
        assertThat(SENSES.get("cote"))
                .map(sense -> sense.origin().orElseThrow().base())
                .containsExactly("côté", "côte");
    }

    private static Stream<String> glosses(String word) {
        return SENSES.get(word).stream().map(Sense::gloss);
    }
}
