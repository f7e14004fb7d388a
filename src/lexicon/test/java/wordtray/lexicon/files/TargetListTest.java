package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.craft.Target;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;

class TargetListTest {
    private static List<Target> read(String text) {
        return TargetList.read("list", text, Folding.PLAIN).targets();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "river\nisland\n",
                "river, island",
                "river island",
                "1. river\r\n2. island\r\n",
                "• river\n• island\n• River",
                "river\tisland"
            })
    void plainListsHaveNoClues(String text) {
        assertThat(read(text)).containsExactly(Target.blank("river"), Target.blank("island"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "river: it flows to the sea\nisland: land in water",
                "1) river – it flows to the sea\n2) island – land in water",
                "river (it flows to the sea)\nisland (land in water)",
                "river\tit flows to the sea\nisland\tland in water",
                "word,kind,meaning\nriver,n.,it flows to the sea\nisland,n.,\"land in water\""
            })
    void whatFollowsAWordIsItsClue(String text) {
        assertThat(read(text))
                .containsExactly(new Target("river", "it flows to the sea"), new Target("island", "land in water"));
    }

    @Test
    void aLoneClueOnTheFirstLineIsNoTitle() {
        assertThat(read("river: it flows to the sea\nisland\nvalley"))
                .containsExactly(
                        new Target("river", "it flows to the sea"), Target.blank("island"), Target.blank("valley"));
        assertThat(read("Week 3: at home\nHaus: darin wohnt man\nBaum\nSchule\nGarten"))
                .map(Target::clue)
                .containsExactly("darin wohnt man", "", "", "");
    }

    @Test
    void aListPastALimitIsRefused() {
        assertThatThrownBy(() -> read("river\n".repeat(TargetList.MOST_WORDS + 1)))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> read("river: " + "flows ".repeat(40)))
                .isInstanceOfSatisfying(
                        InputException.class,
                        wrong -> assertThat(wrong.problem()).isInstanceOf(ListProblem.LongClue.class));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings().withChars("ab é,;:\t\n\r\"(-)1.").ofMaxLength(60);
    }

    @Property
    void anyTextGivesDistinctTargetsWithCluesOfOneLineOrAMessage(@ForAll("texts") String text) {
        try {
            List<Target> targets = read(text);
            assertThat(targets)
                    .isNotEmpty()
                    .allMatch(target -> target.clue().lines().count() <= 1);
            assertThat(targets).map(target -> Folding.PLAIN.fold(target.word())).doesNotHaveDuplicates();
        } catch (InputException refusal) {
            assertThat(refusal.problem()).isInstanceOfAny(ListProblem.class, FileProblem.class);
        }
    }
}
