package wordtray.core.craft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.Die;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;
import wordtray.core.words.Validator;

class BoardMakerTest {
    private static final Dictionary WORDS = Drawn.dictionary("tea eat hat that rat! tar!");
    private static final DiceSet DICE = new DiceSet("test", Collections.nCopies(16, new Die(Drawn.faces("AETHRU"))));

    private static BoardMaker maker(int side, RuleSet rules, long seed) {
        Solver solver = new Solver(WORDS, RuleSet.HOUSE);
        return new BoardMaker(
                WORDS,
                side,
                DICE,
                rules,
                board -> solver.solve(board).stream()
                        .noneMatch(answer -> answer.word().flagged()),
                new SeededRandom(seed));
    }

    private static List<Target> targets(String... words) {
        return Stream.of(words).map(Target::blank).toList();
    }

    private static void holdsItsTargets(TargetBoard made) {
        assertThat(made.targets())
                .isNotEmpty()
                .allMatch(target -> new Validator(made.board(), RuleSet.HOUSE)
                        .find(target.word())
                        .isPresent());
        assertThat(new Solver(WORDS, RuleSet.HOUSE).solve(made.board()))
                .noneMatch(answer -> answer.word().flagged());
    }

    @Provide
    Arbitrary<List<String>> lists() {
        return Arbitraries.strings()
                .withChars("aethruq")
                .ofMinLength(2)
                .ofMaxLength(10)
                .list()
                .uniqueElements()
                .ofMaxSize(6);
    }

    @Property(tries = 40)
    void everyTargetIsOnOneBoardOrIsRefused(@ForAll("lists") List<String> words, @ForAll long seed) {
        List<Target> targets = targets(words.toArray(String[]::new));
        BoardMaker maker = maker(3, RuleSet.HOUSE, seed);
        Cover cover = maker.cover(targets, _ -> {});

        assertThat(Stream.concat(
                        cover.boards().stream().flatMap(made -> made.targets().stream()),
                        cover.misfits().stream().map(Cover.Misfit::target)))
                .containsExactlyInAnyOrderElementsOf(targets);
        assertThat(cover.boards()).allSatisfy(BoardMakerTest::holdsItsTargets);
        assertThat(cover.boards()).map(maker::again).allSatisfy(BoardMakerTest::holdsItsTargets);
        assertThat(maker(3, RuleSet.HOUSE, seed).cover(targets, _ -> {})).isEqualTo(cover);
    }

    @Test
    void aWordThatCannotFitHasAReason() {
        Cover cover =
                maker(3, RuleSet.OFFICIAL, 1).cover(targets("abcdefghij", "qat", "rat", "start", "abcdefghi"), _ -> {});

        assertThat(cover.misfits())
                .map(Cover.Misfit::reason)
                .containsExactly(
                        Cover.Reason.TOO_LONG, Cover.Reason.LONE_Q, Cover.Reason.FILTERED, Cover.Reason.FILTERED);
        assertThat(cover.needsLargerTray()).isTrue();
        assertThat(cover.boards()).hasSize(1);
    }

    @Test
    void shakingAgainMovesTheLetters() {
        BoardMaker maker = maker(4, RuleSet.HOUSE, 1);
        TargetBoard first =
                maker.cover(targets("heath", "hut"), _ -> {}).boards().getFirst();
        TargetBoard second = maker.again(first);

        assertThat(second.board()).isNotEqualTo(first.board());
        assertThat(second.targets()).isEqualTo(first.targets());
    }

    @Test
    void boardsOutlastAChangeOfCluesButNotOfWords() {
        Cover cover = maker(4, RuleSet.HOUSE, 1).cover(targets("hut"), _ -> {});
        List<Target> clued = List.of(new Target("hut", "a small house"));

        assertThat(cover.withCluesOf(clued).orElseThrow().boards())
                .containsExactly(new TargetBoard(cover.boards().getFirst().board(), clued));
        assertThat(cover.withCluesOf(targets("hut", "hat"))).isEmpty();
    }
}
