package wordtray.lexicon.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
        Set<String> defined = new HashSet<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            try (InputStream in = new GZIPInputStream(Language.english().open(Meanings.fileOf("" + letter)))) {
                new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .forEach(line -> defined.add(line.substring(0, line.indexOf('\t'))));
            }
        }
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
}
