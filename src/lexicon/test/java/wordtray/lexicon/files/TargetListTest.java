package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.craft.Target;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.language.Bundled;
import wordtray.lexicon.language.Language;

class TargetListTest {
    private static TargetList read(String tag, String text) {
        return TargetList.read(
                "list", text, Language.of(tag).articles(), Bundled.words(tag), TargetList.Columns.UNSAID);
    }

    @Test
    void aRemarkIsNoTargetAndALongPhraseIsOne() {
        TargetList list = read("fr", "Semaine 4 :\n1. du thé\n2. l'eau\n3. cher\nDictée pour vendredi !");

        assertThat(list.targets()).map(Target::word).containsExactly("thé", "eau", "cher");
        assertThat(list.title()).contains("Semaine 4");
        assertThat(read("fr", "la pomme de terre\ncher").targets())
                .map(Target::word)
                .containsExactly("pommedeterre", "cher");
    }

    private static List<Target> read(String text) {
        return read("en", text).targets();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "river\nisland\n",
                "river, island",
                "river island",
                "1. river\r\n2. island\r\n",
                "• river\n• island\n• River",
                "river\tisland",
                "#1 river\n#2 island",
                "river*\nisland (n.)",
                "1. river   2. island",
                "Spelling list\nriver\nisland",
                "Water\n1. river\n2. island",
                "Geography : Unit 3\nriver\nisland",
                "```txt\nriver\nisland\n```",
                "Week 1: river, island\n"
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
                "#html:true\n<b>river</b>\tit flows&nbsp;to the sea\nisland\tland<br>in water",
                "it flows to the sea\triver\nland in water\tisland",
                "river\tit flows to the sea\tdone\nisland\tland in water\tlater",
                "word,kind,meaning\nriver,n.,it flows to the sea\nisland,n.,\"land in water\""
            })
    void whatFollowsAWordIsItsClue(String text) {
        assertThat(read(text))
                .containsExactly(new Target("river", "it flows to the sea"), new Target("island", "land in water"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en | ice cream;don't;well-known;go;February | icecream dont wellknown go february
            en | to run;to look up;table               | run lookup table
            en | an island;a lot;the sea                | island lot sea
            en | next to;to and fro;table              | nextto toandfro table
            de | der Hund;die Straße                   | hund strasse
            fr | l’école;le garçon;aujourd'hui         | ecole garcon aujourdhui
            ru | молоко́;соба́ка                         | молоко собака
            """)
    void aTargetKeepsItsTextAndOnlyItsLettersAreTraced(String tag, String entries, String letters) {
        List<Target> targets = read(tag, entries.replace(';', '\n')).targets();

        assertThat(targets).map(Target::written).containsExactly(entries.split(";"));
        assertThat(targets)
                .map(target -> Language.of(tag).folding().fold(target.word()))
                .containsExactly(letters.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "week\t7 days\nyear\t12 months\njug\t1.5 litres of water",
                "1. week\t7 days\n2. year\t12 months\n3. jug\t1.5 litres of water",
                "1\tweek\t7 days\n2\tyear\t12 months\n3\tjug\t1.5 litres of water",
                "week: 7 days\nyear: 12 months\njug: 1.5 litres of water",
                "clue,word\n7 days,week\n12 months,year\n1.5 litres of water,jug"
            })
    void aClueKeepsTheNumberThatItStartsWith(String text) {
        assertThat(read(text))
                .containsExactly(
                        new Target("week", "7 days"),
                        new Target("year", "12 months"),
                        new Target("jug", "1.5 litres of water"));
    }

    @Test
    void alternativesAndOptionalEndingsAreTargetsOfTheirOwn() {
        assertThat(read("actual(ly)\nweight/wait"))
                .map(Target::written)
                .containsExactly("actual", "actually", "weight", "wait");
    }

    @Test
    void theColumnInTheListsLanguageHoldsTheTargetsAndWithTwoSuchItAsks() {
        assertThat(read("fr", "dog\tle chien\nwindow\tla fenêtre").targets())
                .first()
                .isEqualTo(new Target("chien", "dog", "le chien"));
        assertThat(read("en", "big\tlarge\nsmall\ttiny").doubtful()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Woche\t\nder Baum\ttree\ndie Blume\tflower\ndas Haus\thouse",
                "der Baum\ttree\tdone\ndie Blume\tflower\tdone\ndas Haus\thouse\tdone",
                "tree\tder Baum\tárbol\nflower\tdie Blume\tflor\nhouse\tdas Haus\tcasa"
            })
    void aTablesTitleAndItsOtherColumnsAreNoTargets(String text) {
        assertThat(read("de", text).targets()).map(Target::word).containsExactly("Baum", "Blume", "Haus");
    }

    @Test
    void onlyAPlainUnknownWordIsSuspected() {
        assertThat(read("en", "pebbel\nan island\nFebruary\ndon't\nrock pool").rows())
                .filteredOn(TargetList.Row::mayBeMistyped)
                .map(row -> row.target().word())
                .containsExactly("pebbel");
    }

    @Test
    void aListInAnotherLanguageIsNoticed() {
        assertThat(read("en", "l'école\nle garçon\nla fenêtre").foreign()).isTrue();
        assertThat(read("fr", "l'école\nle garçon\nla fenêtre").foreign()).isFalse();
    }

    @Test
    void whateverIsLeftOutHasItsLineAndItsReason() {
        TargetList list = read("en", "Week 9\n\nriver: " + "flows ".repeat(40) + "\nR2D2\nisland\nRiver");

        assertThat(list.targets()).containsExactly(Target.blank("river"), Target.blank("island"));
        assertThat(list.leftOut())
                .extracting(TargetList.LeftOut::line, TargetList.LeftOut::reason)
                .containsExactly(
                        tuple(1L, TargetList.Reason.TITLE),
                        tuple(3L, TargetList.Reason.LONG_CLUE),
                        tuple(4L, TargetList.Reason.UNSPELLABLE),
                        tuple(6L, TargetList.Reason.REPEATED));
    }

    @Test
    void aListPastTheLimitIsRefused() {
        String list = Bundled.words("en")
                .words()
                .limit(TargetList.MOST_WORDS + 1)
                .map(Word::text)
                .collect(Collectors.joining("\n"));

        assertThatThrownBy(() -> read(list)).isInstanceOf(InputException.class);
    }

    @Test
    void aSpreadsheetsUnicodeTextIsReadAndItsOwnFormatIsNamed(@TempDir Path folder) throws IOException {
        Path unicode = Files.writeString(folder.resolve("list.txt"), "\uFEFFélève\r\n", StandardCharsets.UTF_16LE);
        Path workbook = Files.write(folder.resolve("list.xlsx"), new byte[] {'P', 'K', 3, 4, 0});

        assertThat(TargetList.text(unicode)).isEqualTo("élève\r\n");
        assertThatThrownBy(() -> TargetList.text(workbook))
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.problem()).isEqualTo(new FileProblem.Office()));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings().withChars("ab é,;:\t\n\r\"(-)1./#<>*").ofMaxLength(60);
    }

    @Property(seed = "1")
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
