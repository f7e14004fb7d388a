package wordtray.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Problem;
import wordtray.lexicon.input.Remark;

class MessagesTest {
    @ParameterizedTest
    @CsvSource({
        "ONE, b a b b b b b b b b",
        "ZERO_AND_ONE, a a b b b b b b b b",
        "POLISH, c a b c c c c b c c",
        "RUSSIAN, c a b c c c a b c a"
    })
    void aWordAgreesWithItsNumber(Plurals plurals, String forms) {
        assertThat(Stream.of(0, 1, 2, 5, 11, 12, 21, 22, 111, 101)
                        .map(count -> plurals.choose("{0,plural,a|b|c}", count)))
                .containsExactly(forms.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "en-US | Mar 2, 2027 | 1,234 points",
                "en-GB | 2 Mar 2027 | 1,234 points",
                "de-DE | 2. März 2027 | 1.234 Punkte"
            })
    void datesAndNumbersFollowTheLocale(String locale, String date, String points) {
        Messages messages = Samples.messages(Locale.forLanguageTag(locale));

        assertThat(messages.date(LocalDate.of(2027, 3, 2))).isEqualTo(date);
        assertThat(messages.get("progress.points", 1234)).isEqualTo(points);
    }

    @Test
    void wordsAreSortedAsInADictionary() {
        assertThat(Stream.of("zoo", "été", "Fin")
                        .sorted(Samples.messages(Locale.FRANCE).alphabetical()))
                .containsExactly("été", "Fin", "zoo");
    }

    @Test
    void englishIsEnglishOnAGermanSystem() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            ResourceBundle.clearCache();
            Messages terminal = Messages.forTerminal(ResourceBundle.getBundle("wordtray.text.script", Locale.ROOT));
            assertThat(List.of(terminal, Samples.messages(Locale.UK), Samples.messages(Locale.JAPAN)))
                    .map(messages -> messages.get("progress.points", 1234))
                    .containsOnly("1,234 points");
            assertThat(terminal.date(LocalDate.of(2027, 3, 2))).isEqualTo("2 Mar 2027");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyProblemAndRemarkCanBeSaid(Translation translation) {
        ProblemTexts texts = Samples.messages(translation.in(Locale.ROOT)).problems();

        assertThat(Stream.concat(
                        Samples.of(Problem.class).map(InputException::new).map(texts::describe),
                        Samples.of(Remark.class).map(texts::describe)))
                .hasSizeGreaterThan(30)
                .doesNotHaveDuplicates()
                .allSatisfy(line -> assertThat(line).hasLineCount(1).doesNotContain("{", "}"));
    }
}
