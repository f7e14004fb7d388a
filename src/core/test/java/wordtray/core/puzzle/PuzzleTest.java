package wordtray.core.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.Source;
import wordtray.core.game.Targets;
import wordtray.core.game.WordList;
import wordtray.core.round.Entry;
import wordtray.core.round.Referee;
import wordtray.core.round.Richness;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;

class PuzzleTest {
    private static final SolvedBoard SOLVED = new SolvedBoard(
            Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten sea ear! tears rent net earn? era"), true);

    private static Puzzle puzzle(SolvedBoard solved, List<Target> targets, Hints hints, String... found) {
        Source source = new Source("test", "test");
        Game game = new Game(
                new GameKind(2, 3, source, ClockRule.UNTIMED, RuleSet.HOUSE, Richness.FAIR, source),
                new WordList.Edition("en", "1", true),
                solved,
                List.of(),
                false,
                new Targets(targets, Optional.empty()),
                Set.of());
        Referee referee = new Referee(solved);
        return Puzzle.of(
                game,
                new Scorecard(
                        solved,
                        Stream.of(found)
                                .map(word -> new Entry(referee.judge(word), Duration.ZERO))
                                .toList()),
                hints);
    }

    private static Puzzle after(String... found) {
        return puzzle(SOLVED, List.of(), Hints.NONE, found);
    }

    @Test
    void theBlanksAreTheEverydayWordsAndAnyOtherIsABonus() {
        Puzzle puzzle = after("earn", "ear", "zzz", "ten");

        assertThat(puzzle.blanks())
                .map(Blank::word)
                .containsExactly("era", "net", "sea", "tea", "ten", "rent", "tears");
        assertThat(puzzle.bonus()).map(Answer::text).containsExactly("ear", "earn");
        assertThat(puzzle.found()).isOne();
    }

    @Test
    void aStarComesWithEachThirdAndTheNumbersWithTheFirst() {
        assertThat(after("era", "net").starts()).isEmpty();
        assertThat(after("era", "net", "sea").starts())
                .containsOnly(Map.entry(new Cell(0, 0), 3), Map.entry(new Cell(1, 1), 1));
        assertThat(List.of(
                        after("era", "net"),
                        after("era", "net", "sea"),
                        after("era", "net", "sea", "tea", "ten", "rent"),
                        after("era", "net", "sea", "tea", "ten", "rent", "tears")))
                .map(Puzzle::stars)
                .containsExactly(0, 1, 2, 3);
    }

    @Test
    void aDieIsSpentOnlyWhenNoPathOfAWordThatIsLeftUsesIt() {
        SolvedBoard twoWays = new SolvedBoard(Drawn.board("TET/XAN"), RuleSet.HOUSE, Drawn.dictionary("tea net"), true);

        assertThat(puzzle(twoWays, List.of(), Hints.NONE, "net").spentDice())
                .containsExactlyInAnyOrder(new Cell(1, 0), new Cell(1, 2));
    }

    @ParameterizedTest
    @CsvSource({"'', 1, 1, false", "'', 2, 1, true", "'', 3, 5, true", "drops, 2, 5, false", "💧, 3, 3, false"})
    void eachHintGivesALittleMore(String clue, int hints, int letters, boolean meaning) {
        Blank blank = puzzle(SOLVED, List.of(new Target("tears", clue)), new Hints(Collections.nCopies(hints, "tears")))
                .blanks()
                .getFirst();

        assertThat(blank.lettersShown()).isEqualTo(letters);
        assertThat(blank.showsMeaning()).isEqualTo(meaning);
        assertThat(blank.nextHelp().isEmpty()).isEqualTo(letters == 5);
    }

    @Property(seed = "1", tries = 200)
    void everyWordThatIsLeftCanBeTracedOnDiceThatAreNotSpent(
            @ForAll("boards") Board board, @ForAll("words") List<String> words) {
        Puzzle puzzle =
                puzzle(new SolvedBoard(board, RuleSet.HOUSE, Drawn.dictionary(words), true), List.of(), Hints.NONE);
        Set<Cell> spent = puzzle.spentDice();

        assertThat(puzzle.left())
                .allMatch(blank -> Collections.disjoint(blank.answer().trace().cells(), spent));
    }

    @Provide
    Arbitrary<Board> boards() {
        return Drawn.anyBoard();
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Drawn.anyWords();
    }
}
