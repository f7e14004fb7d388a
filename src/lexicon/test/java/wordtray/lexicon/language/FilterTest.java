package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.game.FamilyFilter;
import wordtray.core.words.Dictionary;

class FilterTest {
    @ParameterizedTest
    @CsvSource({
        "en, cunts, porn blowjobs wanking, nut title class assume analysis",
        "fr, enculés, porno pénis baisé, concours député culture sexagénaire",
        "es, maricones, gilipollas porno felación follando, computadora año pollo cálculo",
        "de, Fotzen, Porno gefickt Arschlöcher, Marsch sechs Nachbarschaft",
        "nl, nikkers, porno geneukt klootzakken, kuchen lucht zes analyse",
        "pt, caralhos, porno fodido punheta, computador deputado curso",
        "pt-BR, caralhos, pornô fodido punheta, computador deputado curso",
        "it, froci, porno cazzate pompini, razzo scopa figura",
        "ca, maricons, porno follar collons, caça disputa cullera",
        "pl, kurwami, porno jebany dupie, kura duplikat suknia",
        "ru, хуями, порно трахаться жопе, рубля хлеба сукно",
        "uk, хуями, порно дупа сперма, дупло хліба сукня",
        "sv, fittor, porr knullade runka, sexton kula slut",
        "da, niggere, porno kneppede fisser, seks pikant fisk",
        "el, πουτάνες, πορνό μαλάκας σκατά, γάμος μαλακός κώλυμα",
        "tr, orospular, porno sikiş göt, sıkıntı götürmek amca",
        "ro, pizde, porno futut căcat, pulover cursă fulg",
        "hr, pičke, porno jebati govno, piće kurir stranica",
        "sl, pizde, porno fukati drek, pica kurir drevo",
        "sk, kokoti, porno jebať hovno, kokos piecť hovoriť"
    })
    void hidesRudeWordsWithTheirFormsAndNoOrdinaryOnes(String tag, String grave, String rude, String ordinary) {
        FamilyFilter filter = Language.of(tag).loadFilter();
        Dictionary words = Bundled.words(tag);
        Predicate<String> shown = word -> words.find(words.folding().fold(word))
                .filter(found -> !found.flagged())
                .isPresent();

        assertThat(words.folding().fold(grave)).matches(filter::isGrave);
        assertThat(rude.split(" ")).noneMatch(shown);
        assertThat(ordinary.split(" ")).allMatch(shown);
    }
}
