package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.GameOptions;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

class MeaningsTest {
    private final Meanings meanings = new Meanings(Language.english());

    @ParameterizedTest
    @CsvSource({
        "MICE, plural of mouse, furry",
        "was, past form of be, exist",
        "ate, past form of eat, food",
        "his, '', belonging to him",
        "are, present form of be, exist",
        "the, '', particular",
        "seed, '', plant",
        "hating, present participle of hate, dislike",
        "cherry, '', fruit",
        "water, '', rain",
        "elm, '', tree",
        "covid, '', virus"
    })
    void givesTheRightMeaningFirst(String word, String origin, String gloss) {
        Sense first = meanings.define(word, true).senses().getFirst();

        assertThat(first.origin()).isEqualTo(Inflection.decode(origin));
        assertThat(first.gloss()).contains(gloss);
    }

    @ParameterizedTest
    @CsvSource({"grass, shoot down", "tool, drive", "tools, drive", "water, compound", "elm, genus"})
    void noRareOrLearnedSenseFillsALine(String word, String rare) {
        assertThat(meanings.define(word, false).senses())
                .isNotEmpty()
                .noneMatch(sense -> sense.gloss().contains(rare));
    }

    @ParameterizedTest
    @CsvSource({
        "de, Häuser, Haus",
        "es, gatos, gato",
        "fr, étaient, être",
        "it, mani, mano",
        "nl, katten, kat",
        "pl, kota, kot",
        "pt, gatos, gato",
        "pt-BR, gatos, gato",
        "ru, кота, кот"
    })
    void ourOwnMeaningComesFirstAndLeadsAnInflectionToItsBase(String tag, String word, String base) {
        Meanings ours = new Meanings(Language.of(tag));

        assertThat(ours.define(word, true).sources()).containsExactly(Reference.WORDTRAY);
        assertThat(ours.define(word, true).senses())
                .filteredOn(sense -> sense.origin().equals(Optional.of(new Inflection(Inflection.FORM, base))))
                .extracting(Sense::gloss)
                .contains(ours.define(base, true).senses().getFirst().gloss());
    }

    @Test
    void wiktionaryServesWhereWeHaveNoMeaning() {
        Definition definition = new Meanings(Language.of("sv")).define("husen", true);

        assertThat(definition.sources()).containsExactly(Reference.WIKTIONARY);
        assertThat(definition.senses())
                .anyMatch(sense -> sense.origin().equals(Optional.of(new Inflection(Inflection.FORM, "hus")))
                        && sense.gloss().contains("byggnad"));
    }

    @ParameterizedTest
    @CsvSource({
        "fr, étaient, verb, être",
        "es, canciones, noun, canción",
        "nl, huizen, noun, huis",
        "pl, psami, noun, pies",
        "ru, людей, noun, человек"
    })
    void aWordWithNoDefinitionStillHasItsBase(String tag, String word, String part, String base) {
        assertThat(new Meanings(Language.of(tag)).define(word, true).grammar())
                .contains(new Definition.Grammar(part, Optional.of(new Inflection(Inflection.FORM, base))));
    }

    @Test
    void aClueGivesAwayNeitherTheWordNorItsBase() {
        Sense sense = Sense.decode("noun|plural of mouse|a mouse, or a thing like mice");

        assertThat(new Definition("mice", List.of(sense), List.of(), Definition.Absence.UNKNOWN).clue())
                .hasValue(new Definition.Clue("noun", Optional.of("plural"), "a ___, or a thing like ___"));
    }

    @Test
    void mostWordsOnAThousandBoardsHaveAMeaning() {
        Set<String> defined = defined();
        Dictionary words = Bundled.words("en");
        DiceSet dice = GameOptions.classic(Language.english()).dice();
        RandomGenerator random = new SeededRandom(1);
        List<String> met = Stream.generate(
                        () -> new SolvedBoard(dice.shake(random).board(), RuleSet.HOUSE, words, true))
                .limit(1000)
                .flatMap(solved -> solved.shownAnswers().stream())
                .map(Answer::text)
                .distinct()
                .toList();
        List<String> brief = met.stream().filter(word -> word.length() <= 4).toList();

        assertThat(met.stream().filter(defined::contains)).hasSizeGreaterThan(met.size() * 85 / 100);
        assertThat(brief.stream().filter(defined::contains)).hasSizeGreaterThan(brief.size() * 98 / 100);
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
    void definesEveryShortEverydayWordAnd99PercentOfTheRest() {
        Set<String> defined = defined();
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
        "reindeer, antlers",
        "lesbian, attracted to women",
        "heroin, drug",
        "idiots, foolish",
        "cop, police",
        "puberty, time of life"
    })
    void aWordKeepsItsPlainMeaning(String word, String plain) {
        assertThat(meanings.define(word, true).senses().getFirst().gloss()).contains(plain);
    }

    @Test
    void noWordOfAnyTierShowsSuchASenseBesideAnother() {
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

    private static Set<String> defined() {
        return lines().stream()
                .map(line -> line.substring(0, line.indexOf('\t')))
                .collect(Collectors.toSet());
    }

    private static List<String> lines() {
        return Stream.of(Reference.values())
                .map(Reference::folder)
                .distinct()
                .flatMap(folder ->
                        Language.english().alphabet().stream().map(face -> Meanings.fileOf(folder, face.letters())))
                .flatMap(Language.english()::lines)
                .toList();
    }

    @Test
    void aGlossWithATabOrABarIsStoredAsOneField() {
        Sense sense = new Sense("noun", Optional.empty(), "a\tb | c", Reference.WIKTIONARY, false);

        assertThat(Sense.decode(sense.encode()).gloss()).isEqualTo("a b c");
    }
}
