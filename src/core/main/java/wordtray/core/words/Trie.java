package wordtray.core.words;

/**
 * The prefixes of a sorted list, in one array.
 *
 * <p>A node is two ints: a mask of the symbols that can follow, and a link to its first child with a lowest bit that
 * says whether a word ends here. Children stand side by side in symbol order, so the child for a symbol is found by
 * counting the mask's lower bits. Nodes lie level by level, which keeps the busy ones near the root together.
 */
final class Trie {

    static final int ROOT = 0;
    static final int NONE = -1;

    private final Alphabet alphabet;
    private final int[] nodes;

    Trie(SortedWords words) {
        alphabet = new Alphabet(words.letters());
        nodes = new int[2 * countNodes(words)];

        // The array is its own queue: until its turn comes, a node holds the range of words that pass through it.
        nodes[1] = words.size();
        int next = 1;
        for (int node = ROOT, depth = 0; node < next; depth++) {
            for (int levelEnd = next; node < levelEnd; node++) {
                next = addChildren(words, node, depth, next);
            }
        }
    }

    Alphabet alphabet() {
        return alphabet;
    }

    int size() {
        return nodes.length / 2;
    }

    /** A bit for each symbol that can follow the node. */
    int followers(int node) {
        return nodes[2 * node];
    }

    boolean endsWord(int node) {
        return (nodes[2 * node + 1] & 1) != 0;
    }

    /** The node that the symbols lead to, or {@link #NONE}. */
    int follow(int from, int[] symbols) {
        int node = from;
        for (int symbol : symbols) {
            int bit = 1 << symbol;
            if ((followers(node) & bit) == 0) {
                return NONE;
            }
            node = (nodes[2 * node + 1] >>> 1) + Integer.bitCount(followers(node) & (bit - 1));
        }
        return node;
    }

    /** Completes a node, queues its children from {@code firstChild} on, and gives the next free node. */
    private int addChildren(SortedWords words, int node, int depth, int firstChild) {
        int from = nodes[2 * node];
        int to = nodes[2 * node + 1];
        boolean endsWord = from < to && symbolCount(words, from) == depth;
        int followers = 0;
        int next = firstChild;
        for (int word = endsWord ? from + 1 : from; word < to; word++) {
            int bit = 1 << symbol(words, word, depth);
            if ((followers & bit) == 0) {
                followers |= bit;
                nodes[2 * next++] = word;
            }
            nodes[2 * next - 1] = word + 1;
        }
        nodes[2 * node] = followers;
        nodes[2 * node + 1] = (firstChild << 1) | (endsWord ? 1 : 0);
        return next;
    }

    /** Each word adds a node for every symbol past those that it shares with the word before. */
    private int countNodes(SortedWords words) {
        int count = 1;
        for (int word = 0; word < words.size(); word++) {
            int most = word == 0 ? 0 : Math.min(symbolCount(words, word), symbolCount(words, word - 1));
            int shared = 0;
            while (shared < most && symbol(words, word, shared) == symbol(words, word - 1, shared)) {
                shared++;
            }
            count += symbolCount(words, word) - shared;
        }
        return count;
    }

    private int symbolCount(SortedWords words, int word) {
        return words.length(word) * alphabet.width();
    }

    private int symbol(SortedWords words, int word, int depth) {
        return alphabet.symbol(words.charAt(word, depth / alphabet.width()), depth % alphabet.width());
    }
}
