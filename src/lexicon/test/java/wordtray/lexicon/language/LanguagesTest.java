package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wordtray.core.board.Face;
import wordtray.core.contest.Strength;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;

class LanguagesTest {
    private static final Map<String, Dictionary> WORDS = Language.tags().stream()
            .collect(Collectors.toMap(tag -> tag, tag -> Language.of(tag).loadDictionary()));

    static List<String> tags() {
        return Language.tags();
    }

    @ParameterizedTest
    @CsvSource({
        "fr, été ete ÉTÉ e\u0301te\u0301, été",
        "fr, cœur coeur CŒUR, coeur",
        "de, straße strasse STRASSE STRAẞE, Straße",
        "de, Tür tuer TU\u0308R, Tür",
        "es, año AÑO an\u0303o, año",
        "es, canción cancion, cancion",
        "nl, ĳs ijs IJS, ijs",
        "pt, coração CORACAO, coração"
    })
    void aWordMayBeTypedInManyWays(String tag, String ways, String spelling) {
        Dictionary words = WORDS.get(tag);
        assertThat(Stream.of(ways.split(" ")).map(words.folding()::fold).distinct())
                .singleElement()
                .matches(words::contains)
                .matches(word -> words.spellings(word).contains(spelling));
    }

    @Test
    void theSpanishEnyeIsALetterWithAFace() {
        Language spanish = Language.of("es");
        assertThat(spanish.folding().fold("año")).isNotEqualTo(spanish.folding().fold("ano"));
        assertThat(Preset.ALL)
                .allMatch(game -> spanish.dice(game.dice()).dice().stream()
                        .anyMatch(die -> die.faces().contains(new Face("ñ"))));
    }

    @ParameterizedTest
    @CsvSource({
        "fr, web ado chat, etc réf, merde",
        "es, wifi dame casa, pchs dix, mierda",
        "de, haus app, cpu dvd pkw, scheisse",
        "nl, fiets app, btw hbo amsterdam, klootzak",
        "pt, blog esta, etc xiv lisboa, merda"
    })
    void theRecipesKeepWordsAndDropJunk(String tag, String wanted, String unwanted, String rude) {
        Dictionary words = WORDS.get(tag);
        assertThat(wanted.split(" "))
                .allMatch(word -> !words.find(word).orElseThrow().flagged());
        assertThat(unwanted.split(" "))
                .noneMatch(word -> words.contains(words.folding().fold(word)));
        assertThat(words.find(rude).orElseThrow().flagged()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("tags")
    void theDiceFallWell(String tag) {
        DiceSet dice = GameOptions.classic(Language.of(tag)).dice();
        RandomGenerator random = new SeededRandom(1);
        List<Integer> counts = Stream.generate(
                        () -> new Puzzle(dice.shake(random).board(), RuleSet.HOUSE, WORDS.get(tag), true)
                                .shownAnswers()
                                .size())
                .limit(600)
                .sorted()
                .toList();

        assertThat(counts.get(300)).as("the median").isGreaterThanOrEqualTo(70);
        assertThat(counts.get(11)).as("the second percentile").isGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @MethodSource("tags")
    void everyModeCanBeDealt(String tag) {
        Language language = Language.of(tag);
        Dealer dealer = new Dealer(language, language.loadWords(), new SeededRandom(1), true);
        Game classic = dealer.against(List.of(Strength.CASUAL), dealer.shake(GameOptions.classic(language)));
        Scorecard card = new Scorecard(classic.puzzle(), List.of());

        assertThat(Preset.ALL)
                .allMatch(game -> dealer.shake(GameOptions.of(game, language))
                                .puzzle()
                                .board()
                                .rows()
                        == game.side());
        assertThat(classic.opponents().getFirst().until(Duration.ofMinutes(3)).finds())
                .hasSizeBetween(4, 30);

        assertThat(dealer.around(
                                card.missed().stream()
                                        .map(Answer::text)
                                        .filter(word -> word.length() <= 6)
                                        .limit(30)
                                        .toList(),
                                GameOptions.classic(language))
                        .targets())
                .hasSizeGreaterThanOrEqualTo(5);
        assertThat(dealer.on(language.dailyBoards().roll(LocalDate.of(2027, 1, 1)), GameOptions.classic(language))
                        .puzzle()
                        .shownAnswers())
                .hasSizeGreaterThanOrEqualTo(60);
    }

    @Test
    void aLanguageWithoutDefinitionsSaysSo() {
        assertThat(new Meanings(Language.of("de")).define("Haus", true).absence())
                .isEqualTo(Definition.Absence.NONE_IN_LANGUAGE);
    }

    @ParameterizedTest
    @MethodSource("tags")
    void theGraveWordsAreSpelledAsTheDiceSpellThem(String tag) {
        Language language = Language.of(tag);

        assertThat(language.graveWords().words())
                .contains("fuck")
                .allMatch(word ->
                        language.canSpell(word) && language.folding().fold(word).equals(word));
    }
}
