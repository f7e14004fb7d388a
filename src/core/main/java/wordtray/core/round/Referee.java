package wordtray.core.round;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Face;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;
import wordtray.core.words.Dictionary;
import wordtray.core.words.SearchLimitException;
import wordtray.core.words.Validator;

/** Judges one player's words on one board, and remembers which it has accepted. It has no clock. */
public final class Referee {

    private final Board board;
    private final RuleSet rules;
    private final Dictionary dictionary;
    private final Predicate<String> onBoard;
    private final NavigableSet<String> accepted = new TreeSet<>();

    public Referee(Board board, RuleSet rules, Dictionary dictionary) {
        Validator validator = new Validator(board, rules);
        this.board = board;
        this.rules = rules;
        this.dictionary = dictionary;
        this.onBoard = word -> validator.find(word).isPresent();
    }

    /** A referee that never has to give up a search, since the board is solved. */
    public Referee(SolvedBoard solved) {
        this(solved, solved.rules());
    }

    /** A referee of a solved board, for a player whose shortest word may be longer than the board's. */
    public Referee(SolvedBoard solved, RuleSet rules) {
        this.board = solved.board();
        this.rules = rules;
        this.dictionary = solved.dictionary();
        this.onBoard = solved::maySpell;
    }

    Referee(SolvedBoard solved, List<Entry> earlier) {
        this(solved);
        earlier.stream().map(Entry::ruling).filter(Ruling::isAccepted).forEach(ruling -> accepted.add(ruling.word()));
    }

    /** The words accepted so far, in ascending order. */
    public List<String> accepted() {
        return List.copyOf(accepted);
    }

    /**
     * Judges typed text, in any case and with or without accents.
     *
     * @throws SearchLimitException if there are too many paths to try
     */
    public Ruling judge(String text) {
        return rule(dictionary.folding().fold(text), onBoard);
    }

    /**
     * Judges a traced path, which has several readings where the Qu die's U is optional. Every reading that is a new
     * word is accepted. If none is, there is one ruling: for a reading that was already found, or else for the faces
     * read whole.
     */
    public List<Ruling> judge(Trace trace) {
        boolean crossesBlank = trace.cells().stream().map(board::face).anyMatch(Face::isBlank);
        List<Ruling> words =
                wordsAlong(trace).stream().map(word -> rule(word, _ -> true)).toList();
        List<Ruling> credited = words.stream().filter(Ruling::isAccepted).toList();
        if (!credited.isEmpty()) {
            return credited;
        }
        return List.of(words.isEmpty() ? rule(board.spell(trace), _ -> !crossesBlank) : words.getFirst());
    }

    /** Readings that start no word are dropped at each die, or a path of many Qu dice would double at every one. */
    private List<String> wordsAlong(Trace trace) {
        List<String> starts = List.of("");
        for (Cell cell : trace.cells()) {
            List<String> readings = rules.readings(board.face(cell));
            starts = starts.stream()
                    .flatMap(start -> readings.stream().map(start::concat))
                    .distinct()
                    .filter(dictionary::hasPrefix)
                    .toList();
        }
        return starts.stream()
                .filter(rules::isLongEnough)
                .filter(dictionary::contains)
                .toList();
    }

    private Ruling rule(String word, Predicate<String> isOnBoard) {
        Verdict verdict = verdict(word, isOnBoard);
        if (verdict != Verdict.ACCEPTED) {
            return new Ruling(word, verdict, 0);
        }
        accepted.add(word);
        return new Ruling(word, verdict, rules.points(word));
    }

    private Verdict verdict(String word, Predicate<String> isOnBoard) {
        if (!rules.isLongEnough(word)) {
            return Verdict.TOO_SHORT;
        }
        if (!isOnBoard.test(word)) {
            return Verdict.NOT_ON_BOARD;
        }
        if (!dictionary.contains(word)) {
            return Verdict.NOT_IN_DICTIONARY;
        }
        return accepted.contains(word) ? Verdict.DUPLICATE : Verdict.ACCEPTED;
    }
}
