package wordtray.core.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.RuleSet;

class SolverTest {

    @Property(seed = "1")
    void findsWhatAPlainSearchFinds(
            @ForAll("boards") Board board, @ForAll("words") List<String> words, @ForAll("rules") RuleSet rules) {
        Set<String> expected = new TreeSet<>(words);
        expected.removeIf(word -> word.length() < rules.minLength() || !plainSearch(board, rules, word, List.of()));

        assertThat(new Solver(Drawn.dictionary(words), rules).solve(board))
                .extracting(Answer::text)
                .containsExactlyElementsOf(expected);
    }

    @Property(seed = "2")
    void agreesWithTheValidatorAndBothGiveRealPaths(
            @ForAll("boards") Board board, @ForAll("words") List<String> words, @ForAll("rules") RuleSet rules) {
        Validator validator = new Validator(board, rules);
        List<Answer> answers = new Solver(Drawn.dictionary(words), rules).solve(board);

        assertThat(words.stream()
                        .filter(rules::isLongEnough)
                        .filter(word -> validator.find(word).isPresent())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        answers.stream().map(Answer::text).toList());
        for (Answer answer : answers) {
            assertThat(answer.text())
                    .matches(pattern(board, rules, answer.trace()))
                    .matches(pattern(board, rules, validator.find(answer.text()).orElseThrow()));
        }
    }

    @Property(seed = "3")
    void oneScorerGivesTheTotalsOfBoardAfterBoard(
            @ForAll("boards") Board first,
            @ForAll("boards") Board second,
            @ForAll("words") List<String> words,
            @ForAll("rules") RuleSet rules) {
        Solver solver = new Solver(
                Drawn.dictionary(words.stream()
                        .map(word -> word.startsWith("a") ? word + "!" : word)
                        .toList()),
                rules);
        Scorer scorer = solver.scorer(true);

        for (Board board : List.of(first, second, first)) {
            List<Answer> shown = solver.solve(board).stream()
                    .filter(answer -> !answer.word().flagged())
                    .toList();
            assertThat(scorer.score(board))
                    .isEqualTo(new Scorer.Score(
                            shown.size(),
                            shown.stream().mapToInt(Answer::points).sum()));
        }
    }

    @Property(seed = "4", tries = 40)
    void aBoardOfSeveralBanksHasTheWordsOfAPlainSearch(
            @ForAll long seed, @ForAll("words") List<String> words, @ForAll("rules") RuleSet rules) {
        List<Face> faces = Stream.concat(
                        words.stream().flatMap(word -> Stream.of(word.split(""))), Stream.of("", "z", "qu"))
                .map(Face::new)
                .toList();
        Board board = DiceSet.random(9, faces).shake(new SeededRandom(seed)).board();

        findsWhatAPlainSearchFinds(board, words, rules);
        oneScorerGivesTheTotalsOfBoardAfterBoard(board, Drawn.board("AT/UH"), words, rules);
    }

    @Test
    void solvesABoardWithMorePathsThanCanBeHeldAtOnce() {
        Solver solver = new Solver(Drawn.dictionary("a".repeat(16)), RuleSet.HOUSE);
        assertThat(solver.solve(Drawn.board("AAAA/AAAA/AAAA/AAAA")))
                .extracting(Answer::length)
                .containsExactly(16);
        assertThat(solver.scorer(false).score(Drawn.board("AAAA/AAAA/AAAA/AAAA")))
                .isEqualTo(new Scorer.Score(1, 11));
    }

    @Test
    void aLetterOutsideTheBasicPlaneCountsAsOne() {
        Board board = new Board(1, 3, Stream.of("𐐨", "𐐩", "a").map(Face::new).toList());
        assertThat(new Solver(Drawn.dictionary("𐐨𐐩a 𐐨𐐩"), RuleSet.HOUSE)
                        .scorer(false)
                        .score(board))
                .isEqualTo(new Scorer.Score(1, 1));
    }

    @Test
    void solvesTheLargestBoardInAWideAlphabet() {
        List<Face> faces = IntStream.range(0, 1024)
                .mapToObj(rank -> new Face(Character.toString('一' + rank)))
                .toList();
        String all = faces.stream().map(Face::letters).collect(Collectors.joining());
        Solver solver = new Solver(Drawn.dictionary(List.of(all, all.substring(992))), RuleSet.HOUSE);

        assertThat(solver.solve(new Board(1, 1024, faces)))
                .extracting(Answer::length)
                .containsExactly(1024, 32);
        assertThat(solver.solve(new Board(32, 32, faces)))
                .extracting(Answer::length)
                .containsExactly(32);
        assertThat(solver.scorer(false).score(new Board(1, 1024, faces)).words())
                .isEqualTo(2);
    }

    @Test
    void givesUpOnTooManyPaths() {
        Solver solver = new Solver(Drawn.dictionary("a".repeat(20)), RuleSet.HOUSE, 10_000);
        assertThatThrownBy(() -> solver.solve(Drawn.board("AAAA/AAAA/AAAA/AAAA")))
                .isInstanceOf(SearchLimitException.class);
        assertThatThrownBy(() -> solver.scorer(false).score(Drawn.board("AAAA/AAAA/AAAA/AAAA")))
                .isInstanceOf(SearchLimitException.class);
    }

    /** The rules of tracing, written down with no thought for speed and no help from the code under test. */
    private static boolean plainSearch(Board board, RuleSet rules, String rest, List<Integer> used) {
        if (rest.isEmpty()) {
            return true;
        }
        int width = board.columns();
        for (int cell = 0; cell < board.faces().size(); cell++) {
            int last = used.isEmpty() ? cell : used.getLast();
            String face = board.faces().get(cell).letters();
            if (face.isEmpty()
                    || used.contains(cell)
                    || Math.abs(last / width - cell / width) > 1
                    || Math.abs(last % width - cell % width) > 1) {
                continue;
            }
            List<Integer> longer = Stream.concat(used.stream(), Stream.of(cell)).toList();
            if (Stream.of(face, rules.optionalU() ? face.replace("qu", "q") : face)
                    .anyMatch(read -> rest.startsWith(read)
                            && plainSearch(board, rules, rest.substring(read.length()), longer))) {
                return true;
            }
        }
        return false;
    }

    private static String pattern(Board board, RuleSet rules, Trace trace) {
        assertThat(trace.cells()).noneMatch(cell -> board.face(cell).isBlank());
        return board.spell(trace).replace("qu", rules.optionalU() ? "qu?" : "qu");
    }

    @Provide
    Arbitrary<Board> boards() {
        return Drawn.anyBoard();
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Drawn.anyWords();
    }

    @Provide
    Arbitrary<RuleSet> rules() {
        return Arbitraries.of(RuleSet.ALL);
    }
}
