package wordtray.core.words;

import java.util.ArrayList;
import java.util.BitSet;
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
        Search search = new Search(board.faces().size());
        for (Tile tile : Tile.layOut(board, rules, search.trie.alphabet())) {
            search.visit(tile, Trie.ROOT, 0);
        }
        search.answers.sort(Comparator.comparing(Answer::text));
        return Collections.unmodifiableList(search.answers);
    }

    private final class Search {
        private final Trie trie = dictionary.trie();
        private final BitSet found = new BitSet(trie.size());
        private final List<Answer> answers = new ArrayList<>();
        private final boolean[] used;
        private final Tile[] path;
        private int steps;

        Search(int cells) {
            used = new boolean[cells];
            path = new Tile[cells];
        }

        void visit(Tile tile, int parent, int depth) {
            if (++steps > maxSteps) {
                throw new SearchLimitException(maxSteps);
            }
            int node = trie.follow(parent, tile.symbols);
            if (node == Trie.NONE) {
                return;
            }
            path[depth] = tile;
            if (trie.endsWord(node) && !found.get(node)) {
                found.set(node);
                collect(depth + 1);
            }
            int followers = trie.followers(node) & tile.around;
            if (followers != 0) {
                used[tile.index] = true;
                for (Tile next : tile.neighbours) {
                    if ((followers & next.bit) != 0 && !used[next.index]) {
                        visit(next, node, depth + 1);
                    }
                }
                used[tile.index] = false;
            }
        }

        private void collect(int length) {
            StringBuilder letters = new StringBuilder();
            Cell[] cells = new Cell[length];
            for (int step = 0; step < length; step++) {
                letters.append(path[step].letters);
                cells[step] = path[step].cell;
            }
            String text = letters.toString();
            if (rules.isLongEnough(text)) {
                answers.add(new Answer(dictionary.find(text).orElseThrow(), rules.points(text), Trace.of(cells)));
            }
        }
    }
}
