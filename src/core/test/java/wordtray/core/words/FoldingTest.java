package wordtray.core.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldingTest {

    private static final Folding FOLDING = new Folding(Map.of("ñ", "ñ", "ß", "ss"));

    @ParameterizedTest
    @CsvSource({
        "TITLE,title",
        "ÉTÉ,ete",
        "e\u0301te\u0301,ete",
        "AÑO,año",
        "an\u0303o,año",
        "Straße,strasse",
        "İyi,iyi",
        "ΟΔΌΣ,οδοσ",
        "οδός,οδοσ",
        "ЙОД,йод",
        "e-Mail,e-mail"
    })
    void folds(String text, String folded) {
        assertThat(FOLDING.fold(text)).isEqualTo(folded);
    }

    @Property(seed = "1")
    void foldedTextStaysAsItIs(@ForAll("text") String text) {
        assertThat(FOLDING.fold(FOLDING.fold(text))).isEqualTo(FOLDING.fold(text));
    }

    @Provide
    Arbitrary<String> text() {
        return Arbitraries.strings()
                .alpha()
                .withCharRange('À', 'ſ')
                .withCharRange('Α', 'ώ')
                .withCharRange('А', 'я');
    }
}
