package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

class MeaningsTest {
    private final Meanings meanings = new Meanings(Language.english());

    @ParameterizedTest
    @CsvSource({
        "MICE, plural of mouse, rodents",
        "was, past form of be, exist",
        "ate, past form of eat, food",
        "his, '', belonging to him",
        "are, present form of be, exist",
        "the, '', particular",
        "seed, '', fruit",
        "hating, present participle of hate, dislike",
        "tiger, '', feline"
    })
    void givesTheRightMeaningFirst(String word, String origin, String gloss) {
        Sense first = meanings.define(word, true).senses().getFirst();

        assertThat(first.origin()).isEqualTo(origin);
        assertThat(first.gloss()).contains(gloss);
    }

    @Test
    void theFilterHidesOffensiveSensesAndLeavesTheRest() {
        assertThat(meanings.define("shit", true))
                .extracting(Definition::senses, Definition::absence)
                .containsExactly(List.of(), Definition.Absence.FILTERED);
        assertThat(meanings.define("shit", false).senses()).hasSize(3);
        assertThat(meanings.define("spade", true).senses())
                .isNotEmpty()
                .noneMatch(sense -> sense.gloss().contains("slur"));
        assertThat(meanings.define("rooster", true).senses()).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zzzzz", "../a", "слово"})
    void hasNothingForOtherText(String text) {
        assertThat(meanings.define(text, true).senses()).isEmpty();
    }

    @Test
    void definesEveryShortEverydayWordAnd99PercentOfTheRest() throws IOException {
        Set<String> defined = lines().stream()
                .map(line -> line.substring(0, line.indexOf('\t')))
                .collect(Collectors.toSet());
        List<String> everyday = Language.english()
                .loadDictionary()
                .words()
                .filter(word -> word.tier() == Tier.EVERYDAY && !word.flagged())
                .map(Word::text)
                .toList();

        assertThat(everyday.stream().filter(word -> !defined.contains(word)).toList())
                .hasSizeLessThan(everyday.size() / 100)
                .noneMatch(word -> word.length() <= 5);
    }

    @ParameterizedTest
    @CsvSource({
        "come, semen",
        "tart, sexual",
        "tarts, sexual",
        "dog, woman",
        "frog, French",
        "grass, marijuana",
        "cow, woman",
        "speed, stimulant",
        "nuts, mentally",
        "cracker, White",
        "pig, obnoxious",
        "propositioned, sex",
        "score, sex",
        "trip, drugs"
    })
    void anInnocentWordShowsNoRudeSense(String word, String rude) {
        assertThat(meanings.define(word, true).senses())
                .noneMatch(sense -> sense.gloss().contains(rude));
    }

    @ParameterizedTest
    @CsvSource({
        "tart, pie",
        "virgin, never had sex",
        "lesbian, attracted to women",
        "heroin, narcotic",
        "idiots, foolish",
        "cop, police",
        "puberty, time of life"
    })
    void aWordKeepsItsPlainMeaning(String word, String plain) {
        assertThat(meanings.define(word, true).senses().getFirst().gloss()).contains(plain);
    }

    @Test
    void noWordOfAnyTierShowsSuchASenseBesideAnother() throws IOException {
        Pattern rude = Pattern.compile("(?i)\\b(intercourse with|sexual intercourse|prostitutes?|penis|semen|"
                + "orgasm|erotic|marijuana|cocaine|street names?|ethnic slur|"
                + "(offensive|derogatory|disparaging|obscene) terms?|"
                + "(ugly|unattractive|unpleasant) (girl|woman))\\b");

        assertThat(lines().stream().filter(line -> {
                    List<Sense> shown = Stream.of(line.split("\t"))
                            .skip(1)
                            .map(Sense::decode)
                            .filter(sense -> !sense.offensive())
                            .toList();
                    return shown.size() > 1
                            && shown.stream()
                                    .anyMatch(
                                            sense -> rude.matcher(sense.gloss()).find());
                }))
                .isEmpty();
    }

    private static List<String> lines() throws IOException {
        List<String> lines = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            try (InputStream in = new GZIPInputStream(Language.english().open(Meanings.fileOf("" + letter)))) {
                new String(in.readAllBytes(), UTF_8).lines().forEach(lines::add);
            }
        }
        return lines;
    }
}
