package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

class EnglishTest {
    private static final Language ENGLISH = Language.english();
    private static final Dictionary WORDS = ENGLISH.loadDictionary();

    @ParameterizedTest
    @CsvSource({
        "house, EVERYDAY",
        "colour, EVERYDAY",
        "color, EVERYDAY",
        "cafe, EVERYDAY",
        "qat, OBSCURE",
        "covid, EVERYDAY",
        "nee, UNCOMMON",
        "ken, UNCOMMON",
        "gofers, UNCOMMON",
        "airiest, UNCOMMON",
        "rawer, UNCOMMON"
    })
    void putsWordsInTheirTiers(String word, Tier tier) {
        assertThat(WORDS.find(word)).map(Word::tier).hasValue(tier);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"emoji", "selfie", "vape", "podcast", "meme", "app", "maths", "intro", "bio", "inconsequentially"
            })
    void hasNewWordsAndShortForms(String word) {
        assertThat(WORDS.contains(word)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mkay", "situ", "quo", "versa", "ssh", "aka", "london"})
    void hasNoNamesOrFragments(String word) {
        assertThat(WORDS.contains(word)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "shit, true",
        "shitting, true",
        "escort, false",
        "welfare, false",
        "gables, false",
        "class, false",
        "cripes, false"
    })
    void flagsWholeOffensiveWordsAndTheirForms(String word, boolean flagged) {
        assertThat(WORDS.find(word)).map(Word::flagged).hasValue(flagged);
    }

    @ParameterizedTest
    @CsvSource({"modern, 4", "vintage, 4", "big, 5", "super, 6", "random, 4"})
    void hasEachSetOfDice(String name, int side) {
        assertThat(ENGLISH.dice(name).side()).isEqualTo(side);
    }
}
