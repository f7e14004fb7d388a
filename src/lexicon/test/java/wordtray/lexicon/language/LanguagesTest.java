package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.craft.Target;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.game.ShareCode;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.code.Codes;

class LanguagesTest {

    @BeforeAll
    static void packOnEveryCore() {
        Language.tags().parallelStream().forEach(Bundled::list);
    }

    static List<String> tags() {
        return Language.tags();
    }

    @ParameterizedTest
    @CsvSource({
        "fr, été ete ÉTÉ e\u0301te\u0301, été",
        "fr, cœur coeur CŒUR, cœur",
        "de, straße strasse STRASSE STRAẞE, Straße",
        "de, Tür tuer TU\u0308R, Tür",
        "es, año AÑO an\u0303o, año",
        "es, canción cancion, canción",
        "es, pingüino pinguino, pingüino",
        "it, città CITTA, città",
        "ca, col·legi collegi coŀlegi COĿLEGI, col·legi",
        "pt-BR, ônibus onibus, ônibus",
        "pl, żółw ŻÓŁW, żółw",
        "ru, ёлка елка ЁЛКА, ёлка",
        "ru, молоко\u0301 молоко, молоко",
        "uk, м'ята м’ята МЯТА, м'ята",
        "el, δρόμος ΔΡΟΜΟΣ δρομοσ, δρόμος",
        "tr, için İÇİN, için",
        "tr, ışık IŞIK, ışık",
        "ro, țară ţară TARA, țară",
        "nl, ĳs ijs IJS, ijs",
        "pt, coração CORACAO, coração"
    })
    void aWordMayBeTypedInManyWays(String tag, String ways, String spelling) {
        Dictionary words = Bundled.words(tag);
        assertThat(Stream.of(ways.split(" ")).map(words.folding()::fold).distinct())
                .singleElement()
                .matches(words::contains)
                .matches(word -> words.spellings(word).contains(spelling));
    }

    @ParameterizedTest
    @CsvSource({
        "ca, caça, caca",
        "pl, sąd, sad",
        "ru, мой, мои",
        "uk, ґрати, грати",
        "sv, får, far",
        "da, får, far",
        "tr, sıra, sira",
        "hr, kuća, kuca",
        "sl, čelo, celo",
        "sk, súd, sud"
    })
    void aLetterOfTheAlphabetIsNotAnAccent(String tag, String word, String other) {
        Dictionary words = Bundled.words(tag);

        assertThat(words.folding().fold(word))
                .matches(words::contains)
                .isNotEqualTo(words.folding().fold(other));
    }

    @ParameterizedTest
    @CsvSource({
        "fr, maison, EVERYDAY",
        "fr, wok, UNCOMMON",
        "de, haus, EVERYDAY",
        "de, aess, OBSCURE",
        "de, ixt, OBSCURE",
        "es, casa, EVERYDAY",
        "nl, huis, EVERYDAY",
        "pt, barco, EVERYDAY",
        "pl, pogoda, EVERYDAY",
        "nl, lente, EVERYDAY",
        "it, giraffa, EVERYDAY",
        "ru, роза, EVERYDAY",
        "fr, ont, EVERYDAY",
        "tr, oynuyor, EVERYDAY",
        "en, deers, OBSCURE"
    })
    void aWordHasTheTierThatASpeakerWouldGiveIt(String tag, String word, Tier tier) {
        assertThat(Bundled.words(tag).find(word)).map(Word::tier).hasValue(tier);
    }

    @ParameterizedTest
    @CsvSource({"pt-BR, pt-BR", "pt-PT, pt", "pt-AO, pt", "de-AT, de", "uk-UA, uk", "ja-JP, en"})
    void aLocaleGetsItsNearestLanguage(String locale, String tag) {
        assertThat(Language.nearest(Locale.forLanguageTag(locale)).tag()).isEqualTo(tag);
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
        "es, wifi dijo casa, pchs dix, mierda",
        "de, haus app, cpu dvd pkw, scheisse",
        "nl, fiets app, btw hbo amsterdam, klootzak",
        "pt, blog esta, etc xiv lisboa, merda"
    })
    void theRecipesKeepWordsAndDropJunk(String tag, String wanted, String unwanted, String rude) {
        Dictionary words = Bundled.words(tag);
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
        Dictionary words = Bundled.words(tag);
        RandomGenerator random = new SeededRandom(1);
        List<Scorecard> cards = Stream.generate(() -> new Scorecard(
                        new SolvedBoard(dice.shake(random).board(), RuleSet.HOUSE, words, true), List.of()))
                .limit(600)
                .toList();
        List<Integer> counts =
                cards.stream().map(card -> card.possible().size()).sorted().toList();

        assertThat(cards.stream()
                        .map(Scorecard::everydayPossible)
                        .sorted()
                        .toList()
                        .get(300))
                .as("the median of everyday words")
                .isGreaterThanOrEqualTo(20);
        assertThat(counts.get(300)).as("the median").isGreaterThanOrEqualTo(70);
        assertThat(counts.get(11)).as("the second percentile").isGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @MethodSource("tags")
    void aBoardSurvivesItsCode(String tag) {
        Language language = Language.of(tag);
        Board board =
                language.dice(Preset.SUPER.dice()).shake(new SeededRandom(1)).board();
        ShareCode code = new ShareCode(tag, board, RuleSet.HOUSE, ClockRule.UNTIMED, Optional.empty());

        assertThat(Codes.read(Codes.write(code))).isEqualTo(code);
    }

    @ParameterizedTest
    @MethodSource("tags")
    void everyModeCanBeDealt(String tag) {
        Language language = Language.of(tag);
        Dealer dealer = new Dealer(language, Bundled.list(tag), new SeededRandom(1), true);
        Game classic = dealer.shake(GameOptions.classic(language));
        Participant casual = Participant.of(Nametag.of(RivalId.first(Strength.CASUAL)), Input.COMPUTER);
        Scorecard card = new Scorecard(classic.solved(), List.of());

        assertThat(Preset.ALL)
                .allMatch(game -> dealer.shake(GameOptions.of(game, language))
                                .solved()
                                .board()
                                .rows()
                        == game.side());
        assertThat(dealer.play(casual, Strength.CASUAL, classic)
                        .until(Duration.ofMinutes(3))
                        .entries())
                .hasSizeBetween(4, 30);

        assertThat(dealer.around(
                                card.missed().stream()
                                        .map(Answer::text)
                                        .filter(word -> word.length() <= 6)
                                        .limit(30)
                                        .map(Target::blank)
                                        .toList(),
                                5,
                                8,
                                GameOptions.classic(language))
                        .orElseThrow()
                        .targets()
                        .all())
                .hasSizeGreaterThanOrEqualTo(5);
    }

    @ParameterizedTest
    @MethodSource("tags")
    void theFirstRunShowsAWordThatTurnsACorner(String tag) {
        Language language = Language.of(tag);
        Answer shown = Demonstration.of(language, Bundled.words(tag)).shown();

        assertThat(shown.isEveryday()).isTrue();
        assertThat(shown.trace().cells().stream().map(Cell::row).distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void aLanguageWithoutDefinitionsSaysSo() {
        assertThat(new Meanings(Language.of("hr")).define("kuća", true).absence())
                .isEqualTo(Definition.Absence.NONE_IN_LANGUAGE);
    }
}
