package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Refusals;
import wordtray.lexicon.input.Remark;

/** Lists as people write them. In these, ¶ stands for the end of a line. */
class ListShapeTest {
    private static final List<String> WORDS = List.of("ant", "bee", "fox", "owl", "yak");

    private static ListDraft read(String lines) {
        return ListDraft.read("list", lines.replace('¶', '\n'), Folding.PLAIN, Progress.UNWATCHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "•\tant¶•\tbee¶•\tfox¶•\towl¶•\tyak",
                "- ant¶- bee¶- fox¶- owl¶- yak",
                "-ant¶-bee¶-fox¶-owl¶-yak",
                "1.ant¶2.bee¶3.fox¶4.owl¶5.yak",
                "1.\tant¶2.\tbee¶3.\tfox¶4.\towl¶5.\tyak",
                "a) ant¶b) bee¶c) fox¶d) owl¶e) yak.",
                "1. ant 2. bee 3. fox¶4. owl 5. yak",
                "1,ant,4,owl¶2,bee,5,yak¶3,fox,,",
                ",ant¶,bee¶,fox¶,owl¶,yak",
                "ant, bee, fox,¶owl, yak",
                "ant, bee, fox, owl and yak.",
                "ant\tbee\tfox¶owl\tyak\t",
                "ant\tbee¶fox\towl¶yak",
                "ant 120¶bee 98¶fox 7¶owl 7¶yak 1",
                "“ant”¶'bee'¶**fox**¶owl\u200B¶yak",
                "\"ant\", \"bee\", \"fox\", \"owl\", \"yak\"",
                "ant¶bee, fox¶owl¶yak",
                "Ant¶bee¶fox¶owl¶yak",
                "ant bee fox¶owl yak"
            })
    void decorationIsPassedOverInSilence(String lines) {
        ListDraft list = read(lines);

        assertThat(list.dictionary().words()).map(Word::text).isEqualTo(WORDS);
        assertThat(list.remarks()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ant: an insect¶bee: it buzzes, and stings¶fox: sly¶owl: a bird¶yak: an ox",
                "ant - an insect¶bee - it buzzes¶fox – sly¶owl — a bird¶yak = an ox",
                "1. ant (noun)¶2. bee (noun)¶3. fox¶4. owl¶5. yak",
                "ant an insect¶bee it buzzes a lot¶fox a sly animal¶owl a bird¶yak an ox",
                "5¶ant/SM¶bee/S¶fox¶owl¶yak",
                "ant,an insect¶bee,\"it buzzes,¶and stings\"¶fox,sly¶owl,a bird¶yak,an ox",
                "an insect;ant¶it buzzes;bee¶a sly animal;fox¶a bird;owl¶an ox;yak",
                "noun,ant¶noun,bee¶verb,fox¶noun,owl¶verb,yak",
                "ant,fourmi¶bee,abeille¶fox,renard¶owl,hibou¶yak,yack",
                "Word¶ant¶bee¶fox¶owl¶yak",
                "rank,word¶1,ant¶2,bee¶3,fox¶4,owl¶5,yak",
                "sep=;¶rank;word¶n/a;ant¶2;bee¶3;fox¶4;owl¶5;yak",
                "Topic\tEnglish word¶a\tant¶b\tbee¶c\tfox¶d\towl¶e\tyak",
                "English,French,German¶ant,fourmi,Ameise¶bee,abeille,Biene¶fox,renard,Fuchs¶"
                        + "owl,hibou,Eule¶yak,yack,Jak",
                "| Word | Meaning |¶|---|---|¶| ant | an insect |¶| bee | it buzzes |¶"
                        + "| fox | sly |¶| owl | a bird |¶| yak | an ox |",
                "Animals,¶name,legs¶ant,6¶bee,6¶fox,4¶owl,2¶yak,4",
                "Learn these by Friday¶ant, bee, fox, owl, yak",
                "Hard ones to learn¶Class 2, autumn term¶¶ant¶bee¶fox¶owl¶yak",
                "Animals¶=======¶ant¶bee¶fox¶owl¶yak",
                "Animals¶1. ant¶2. bee¶3. fox¶4. owl¶5. yak",
                "Week 1¶ant¶bee¶Week 2¶fox¶owl¶yak",
                "Insects:¶ant¶bee¶¶Larger animals¶fox¶owl¶yak",
                "Week 1: ant, bee¶Week 2: fox, owl, yak",
                "Spelling words¶ant bee fox¶owl yak",
                "Name: Ann¶ant¶bee¶fox¶owl¶yak"
            })
    void whateverElseIsLeftOutIsToldOf(String lines) {
        ListDraft list = read(lines);

        assertThat(list.dictionary().words()).map(Word::text).isEqualTo(WORDS);
        assertThat(list.remarks()).isNotEmpty();
    }

    @Test
    void aRemarkSaysWhatWasTakenAndWhatWasLeft() {
        assertThat(List.of(
                        "5¶ant¶bee",
                        "ant¶cat's¶e-mail¶bee",
                        "1,ant,an insect¶2,bee,buzz",
                        "ant¶bee - it buzzes",
                        "Spelling week three¶ant¶bee",
                        "sąd¶sad¶FÅR¶FAR¶Sad"))
                .flatMap(lines -> read(lines).remarks())
                .containsExactly(
                        new Remark.WrongCount("list", 5, 2),
                        new Remark.SkippedEntries("list", 2, "cat's"),
                        new Remark.TookColumn("list", 2, 3, 1),
                        new Remark.TookLeadingWords("list", 2, 2),
                        new Remark.SkippedTitles("list", 1, "Spelling week three"),
                        new Remark.MergedWords("list", 2, "sad", "sąd"));
    }

    @Test
    void aQuotationMarkThatIsNeverClosedLosesNoWordInSilence() {
        assertThat(read("ant,\"an insect¶bee,it buzzes¶fox,a sly animal")
                        .dictionary()
                        .size())
                .isEqualTo(3);
        assertThat(Refusals.problem(() -> read("ant,an insect¶".repeat(300) + "bee,\"it buzzes¶fox,sly")))
                .isEqualTo(new ListProblem.BrokenTable());
    }

    @Property(seed = "1", tries = 3000)
    void anyTextIsAListOrAProblemWithIt(
            @ForAll
                    @Chars({'a', 'B', '1', '.', ',', '\t', ':', '"', '-', '#', ' ', '¶', '/', '*'})
                    @StringLength(max = 24)
                    String text) {
        try {
            assertThat(read(text).dictionary().size()).isPositive();
        } catch (InputException refusal) {
            assertThat(refusal.problem()).isInstanceOf(ListProblem.class);
        }
    }
}
