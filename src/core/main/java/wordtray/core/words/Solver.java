package wordtray.core.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.rules.RuleSet;

/** Finds every word on a board by walking the board and the dictionary's trie together. Safe to share. */
public final class Solver {

    /** A few seconds of work, and hundreds of times what the largest board takes with a real word list. */
    private static final int MAX_STEPS = 100_000_000;

    private final Dictionary dictionary;
    private final RuleSet rules;
    private final int maxSteps;

    public Solver(Dictionary dictionary, RuleSet rules) {
        this(dictionary, rules, MAX_STEPS);
    }

    Solver(Dictionary dictionary, RuleSet rules, int maxSteps) {
        this.dictionary = dictionary;
        this.rules = rules;
        this.maxSteps = maxSteps;
    }

    /**
     * Every word that scores, once each, in ascending order.
     *
     * @throws SearchLimitException if the board has too many paths that could be words
     */
    public List<Answer> solve(Board board) {
        Search search = new Search(dictionary.trie(), rules, maxSteps);
        List<Cell> cells = board.cells();
        List<Answer> answers = new ArrayList<>();
        search.run(board, (letters, _, trail) -> {
            if (letters >= rules.minLength()) {
                answers.add(answer(search.tiles(trail), search.graph(), cells));
            }
        });
        answers.sort(Comparator.comparing(Answer::text));
        return Collections.unmodifiableList(answers);
    }

    /**
     * Counts the words of many boards, far faster than solving each.
     *
     * @param familyFilter whether to leave out flagged words
     */
    public Scorer scorer(boolean familyFilter) {
        return new Scorer(new Search(dictionary.trie(), rules, maxSteps), rules, familyFilter);
    }

    /** A face is read as far as the last of its tiles that the path takes. */
    private Answer answer(List<Integer> tiles, TileGraph graph, List<Cell> cells) {
        StringBuilder letters = new StringBuilder();
        List<Cell> path = new ArrayList<>();
        for (int step = 0; step < tiles.size(); step++) {
            int cell = graph.cell(tiles.get(step));
            if (step + 1 == tiles.size() || graph.cell(tiles.get(step + 1)) != cell) {
                letters.append(graph.tile(tiles.get(step)).reading());
                path.add(cells.get(cell));
            }
        }
        String text = letters.toString();
        return new Answer(dictionary.find(text).orElseThrow(), rules.points(text), new Trace(path));
    }
}
