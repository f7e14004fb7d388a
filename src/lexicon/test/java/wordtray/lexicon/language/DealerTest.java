package wordtray.lexicon.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.board.Face;
import wordtray.core.craft.Cover;
import wordtray.core.craft.Target;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.GameOptions;
import wordtray.core.game.Screening;
import wordtray.core.game.WordList;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;

class DealerTest {
    private static final Language ENGLISH = Language.english();
    private static final WordList WORDS = ENGLISH.loadWords();
    private static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);

    @Test
    void shakesFairBoards() {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), false);

        assertThat(Stream.generate(() -> dealer.shake(CLASSIC)).limit(50)).allSatisfy(game -> {
            assertThat(game.kind().preset()).hasValue(Preset.CLASSIC);
            assertThat(new Scorecard(game.solved(), List.of()).everydayPossible())
                    .isGreaterThanOrEqualTo(20);
        });
    }

    @Test
    void aKindOfGameKnowsWhatDiffersFromClassic() {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), false);
        GameOptions other = CLASSIC.withDice(ENGLISH.dice("vintage"))
                .withRules(RuleSet.OFFICIAL.withMinLength(4))
                .withClock(ClockRule.fixed(Duration.ofSeconds(90)));

        assertThat(dealer.kind(CLASSIC).differences()).isEmpty();
        assertThat(dealer.kind(other).differences())
                .containsExactly(
                        GameKind.Difference.DICE,
                        GameKind.Difference.CLOCK,
                        GameKind.Difference.RULES,
                        GameKind.Difference.MIN_LENGTH);
    }

    @Test
    void thePromisedWordsAreOnEveryPracticeBoard() {
        List<String> everyday = WORDS.dictionary()
                .words()
                .filter(word -> word.tier() == Tier.EVERYDAY
                        && !word.flagged()
                        && word.text().matches(".{3,6}"))
                .map(Word::text)
                .toList();
        for (int seed = 0; seed < 40; seed++) {
            SeededRandom random = new SeededRandom(seed);
            List<String> due = Stream.generate(() -> everyday.get(random.nextInt(everyday.size())))
                    .distinct()
                    .limit(seed % 10 == 0 ? 5 : 30)
                    .toList();

            Game game = new Dealer(ENGLISH, WORDS, random, false)
                    .around(due.stream().map(Target::blank).toList(), 5, 8, CLASSIC)
                    .orElseThrow();

            assertThat(game.targets().words())
                    .hasSizeGreaterThanOrEqualTo(5)
                    .isSubsetOf(due)
                    .isSubsetOf(game.solved().shownAnswers().stream()
                            .map(Answer::text)
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void underTheFamilyFilterNoRollSpellsAGraveWord(boolean seeded) {
        assertThat(boardsThatFail(Screening.USUAL, CLASSIC, seeded)).isZero();
        assertThat(boardsThatFail(Screening.USUAL, CLASSIC.withFamilyFilter(false), seeded))
                .isGreaterThan(5);
    }

    @Test
    void aBoardForEveryoneSpellsNothingRude() {
        assertThat(boardsThatFail(Screening.STRICT, CLASSIC.strict(), true)).isZero();
        assertThat(boardsThatFail(Screening.STRICT, CLASSIC, true)).isGreaterThan(50);
    }

    @Test
    void aTargetStandsWithAWordInsideItOrARudeSense() {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), false);
        List<Target> targets = Stream.of("class", "saturday", "about", "necessary", "spicy", "sperm", "fuck")
                .map(Target::blank)
                .toList();

        Cover cover = dealer.cover(targets, CLASSIC, _ -> {});

        assertThat(cover.misfits()).containsExactly(new Cover.Misfit(targets.getLast(), Cover.Reason.FILTERED));
        assertThat(dealer.on(new BoardSet(0, "", "en", Preset.CLASSIC, "", false, cover.boards()), CLASSIC))
                .flatMap(game -> game.solved().shownAnswers())
                .map(Answer::text)
                .contains("class", "saturday", "sperm")
                .doesNotContain("ass", "turd");
    }

    @Test
    void diceThatAlwaysSpellOneAreStillDealt() {
        DiceSet rude = new DiceSet(
                "rude",
                Stream.of("f", "a", "g", "g")
                        .map(letter -> new Die(List.of(new Face(letter))))
                        .toList());

        assertThat(WORDS.filter()
                        .wordsOn(
                                new Dealer(ENGLISH, WORDS, new SeededRandom(1), false)
                                        .shake(CLASSIC.withDice(rude))
                                        .solved()
                                        .board(),
                                Screening.USUAL))
                .contains("fag");
    }

    private static long boardsThatFail(Screening screening, GameOptions options, boolean seeded) {
        Dealer dealer = new Dealer(ENGLISH, WORDS, new SeededRandom(1), seeded);
        return Stream.generate(() -> dealer.shake(options).solved().board())
                .limit(500)
                .filter(board -> !WORDS.filter().allows(board, screening))
                .count();
    }
}
