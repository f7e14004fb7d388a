package wordtray.core.batch;

import java.util.Arrays;
import wordtray.core.board.Board;
import wordtray.core.rules.RuleSet;
import wordtray.core.trie.Trie;

/**
 * A quick way to count a board's words, for programs that score boards by the million. The game itself uses the plain
 * solver. This keeps its arrays from one board to the next, so it belongs to one thread.
 *
 * <p>A recursive search spends most of its time on branches that the processor guesses wrong. This one keeps a queue
 * of paths, each with the set of tiles that could extend it: those that touch its last tile, that the trie allows
 * next, and that it has not used. Each set is the bits of a {@code long}, so that is two ANDs. A step takes one tile
 * from the path at the head. On the board TE/AS, with the words AT, TEA and TEAS:
 *
 * <pre>
 * head   takes  makes  a word?  could take  queue afterwards
 *                                           ""{a,t}
 * ""     a      a      no       t           ""{t} a{t}
 * ""     t      t      no       e           a{t} t{e}
 * a      t      at     yes      nothing     t{e}
 * t      e      te     no       a           te{a}
 * te     a      tea    yes      s           tea{s}
 * tea    s      teas   yes      nothing
 * </pre>
 *
 * <p>A step always writes the longer path to the queue and to the list of hits, and then moves the end of each by 0 or
 * 1 places, so "no" and "nothing" are written over by the next step. It has no branch that depends on the board, and
 * the processor overlaps many steps.
 */
public final class BreadthFirstSearch {
    /**
     * A path in the queue is four longs: its trie node, its walk, the tiles that it has used, and those left to try.
     */
    private static final int TRAIL = 1;

    private static final int USED = 2;
    private static final int UNTRIED = 3;
    private static final int PATH = 4;

    private static final int STEPS_AT_A_TIME = 256;
    private static final int LONGEST_QUEUE = PATH << 21;

    private final Trie trie;
    private final TileGraph graph;
    private final int maxSteps;

    private final long[] found;
    private int[] foundNodes = new int[STEPS_AT_A_TIME];
    private int foundCount;

    /** Pairs of a word's node and its walk. */
    private final long[] hits = new long[2 * STEPS_AT_A_TIME];

    private long[] queue = {};
    private int head;
    private int tail;
    private long steps;

    /** Is told of each word, once. */
    @FunctionalInterface
    public interface Finder {
        void found(int letters, boolean flagged);
    }

    public BreadthFirstSearch(Trie trie, RuleSet rules, int maxSteps) {
        this.trie = trie;
        this.graph = new TileGraph(trie.alphabet(), rules);
        this.maxSteps = maxSteps;
        this.found = new long[Math.ceilDiv(trie.size(), Long.SIZE)];
    }

    /** Words that are too short are reported too. Gives false if the board has too many paths. */
    public boolean run(Board board, Finder finder) {
        while (foundCount > 0) {
            found[foundNodes[--foundCount] / Long.SIZE] = 0;
        }
        steps = 0;
        graph.layOut(board);
        for (int bank = 0; bank < graph.banks(); bank++) {
            long starts = next(graph.start(), trie.node(Trie.ROOT), bank);
            if (!searchFrom(starts, bank, finder)) {
                // Too many paths to hold at once may still be few enough from each tile alone.
                for (long left = starts; left != 0; left &= left - 1) {
                    if (!searchFrom(Long.lowestOneBit(left), bank, finder)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Gives false if the queue overflows, or the steps run out. */
    private boolean searchFrom(long starts, int bank, Finder finder) {
        head = 0;
        tail = 0;
        makeRoom();
        tail = enqueue(tail, trie.node(Trie.ROOT), Walk.inBank(Walk.of(0, graph.start(), 0), bank), 0, starts);
        while (head < tail && steps <= maxSteps && makeRoom()) {
            report(takeSteps(), finder);
            steps += STEPS_AT_A_TIME;
        }
        return head == tail;
    }

    /** Gives the length of the list of hits. */
    private int takeSteps() {
        int path = head;
        int end = tail;
        int hit = 0;
        for (int step = 0; step < STEPS_AT_A_TIME && path < end; step++) {
            long untried = queue[path + UNTRIED];
            int number = Walk.bank(queue[path + TRAIL]) * TileGraph.BANK + Long.numberOfTrailingZeros(untried);
            Tile tile = graph.tile(number);
            int child = Trie.child(queue[path], tile.symbol());
            long node = trie.node(child);
            long walk = Walk.of(path, number, Walk.letters(queue[path + TRAIL]) + tile.letters());
            long used = queue[path + USED] | Long.lowestOneBit(untried);

            untried &= untried - 1;
            queue[path + UNTRIED] = untried;
            path += PATH * (1 - isAny(untried));

            hits[hit] = child;
            hits[hit + 1] = walk;
            hit += 2 * (Trie.endsWord(node) & tile.ends());

            end = graph.banks() == 1
                    ? enqueue(end, node, walk, used, next(number, node, 0) & ~used)
                    : enqueueInEachBank(end, node, walk);
        }
        head = path;
        tail = end;
        return hit;
    }

    /** The tiles of one bank that both the board and the trie allow after a tile. */
    private long next(int tile, long node, int bank) {
        return graph.successors(tile, bank) & graph.bank(bank).tilesWith(Trie.followers(node));
    }

    /** Gives the new end of the queue, which is the old one if the path leads nowhere. */
    private int enqueue(int end, long node, long walk, long used, long untried) {
        queue[end + UNTRIED] = untried;
        queue[end + USED] = used;
        queue[end + TRAIL] = walk;
        queue[end] = node;
        return end + PATH * isAny(untried);
    }

    private int enqueueInEachBank(int from, long node, long walk) {
        int end = from;
        for (int bank = 0; bank < graph.banks(); bank++) {
            long untried = next(Walk.tile(walk), node, bank);
            for (long rest = walk;
                    untried != 0 && Walk.tile(rest) != graph.start();
                    rest = queue[Walk.before(rest) + TRAIL]) {
                untried &= Walk.tile(rest) / TileGraph.BANK == bank ? ~(1L << Walk.tile(rest)) : ~0L;
            }
            end = enqueue(end, node, Walk.inBank(walk, bank), 0, untried);
        }
        return end;
    }

    private void report(int hitLength, Finder finder) {
        if (foundCount + STEPS_AT_A_TIME > foundNodes.length) {
            foundNodes = Arrays.copyOf(foundNodes, 2 * foundNodes.length);
        }
        int fresh = 0;
        for (int hit = 0; hit < hitLength; hit += 2) {
            int node = (int) hits[hit];
            long others = found[node / Long.SIZE];
            found[node / Long.SIZE] = others | (1L << node);
            foundNodes[foundCount + fresh] = node;
            hits[fresh] = hits[hit + 1];
            fresh += (int) (~others >>> node) & 1;
        }
        int first = foundCount;
        foundCount += fresh;
        for (int word = 0; word < fresh; word++) {
            finder.found(Walk.letters(hits[word]), Trie.isFlagged(trie.node(foundNodes[first + word])));
        }
    }

    private boolean makeRoom() {
        int needed = tail + PATH * (STEPS_AT_A_TIME * graph.banks() + 1);
        if (needed > queue.length && needed <= LONGEST_QUEUE) {
            queue = Arrays.copyOf(queue, Math.min(LONGEST_QUEUE, 2 * needed));
        }
        return needed <= queue.length;
    }

    /** 1 if the set has a tile, and otherwise 0. */
    private static int isAny(long tiles) {
        return (int) ((tiles | -tiles) >>> (Long.SIZE - 1));
    }
}
