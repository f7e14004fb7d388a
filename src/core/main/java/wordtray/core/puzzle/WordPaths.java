package wordtray.core.puzzle;

import java.util.HashSet;
import java.util.Set;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;

/** A depth-first search for every path of one word. On a board of few different letters it stops early. */
final class WordPaths {
    private static final int MOST_STEPS = 2000;

    private final Board board;
    private final RuleSet rules;
    private final Set<Trace> paths = new HashSet<>();
    private int steps;

    private WordPaths(Board board, RuleSet rules) {
        this.board = board;
        this.rules = rules;
    }

    static Set<Trace> of(Answer answer, Board board, RuleSet rules) {
        WordPaths search = new WordPaths(board, rules);
        search.paths.add(answer.trace());
        board.cells().forEach(cell -> search.step(Trace.EMPTY, cell, answer.text()));
        return search.paths;
    }

    private void step(Trace sofar, Cell cell, String rest) {
        if (sofar.contains(cell) || board.face(cell).isBlank()) {
            return;
        }
        for (String reading : rules.readings(board.face(cell))) {
            if (rest.equals(reading)) {
                paths.add(sofar.then(cell));
            } else if (rest.startsWith(reading) && steps++ < MOST_STEPS) {
                board.neighbours(cell).forEach(next -> step(sofar.then(cell), next, rest.substring(reading.length())));
            }
        }
    }
}
