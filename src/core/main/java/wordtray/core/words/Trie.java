package wordtray.core.words;

import java.util.BitSet;
import java.util.List;

/**
 * The prefixes of a sorted list, in one array.
 *
 * <p>A node is a {@code long}. Its low half is a mask of the symbols that can follow. Its high half is a link to its
 * first child, whose lowest bits say whether a word ends here and whether that is flagged. Children stand side by side
 * in symbol order, so the child for a symbol is found by counting the mask's lower bits. Nodes lie level by level,
 * which keeps the busy ones near the root together.
 */
final class Trie {
    static final int ROOT = 0;

    private static final int WORD = 1;
    private static final int FLAGGED = 2;
    private static final int MARK_BITS = 2;

    private final Alphabet alphabet;
    private final long[] nodes;

    /** The links need no storing: each node's children come straight after those of the node before. */
    private Trie(Alphabet alphabet, int[] followers, byte[] marks) {
        this.alphabet = alphabet;
        this.nodes = link(followers, marks);
    }

    Trie(Packing.Reader in) {
        this(new Alphabet(BitSet.valueOf(in.bytes())), in.ints(), in.bytes());
    }

    /** Each word adds a node for every symbol past those that it shares with the word before. */
    static Trie of(List<Word> sorted) {
        Alphabet alphabet = Alphabet.of(sorted);
        int[] shared = sharedSymbols(sorted, alphabet);
        int[] latest = beforeEachLevel(sorted, shared, alphabet.width());
        int[] followers = new int[latest[latest.length - 1] + 1];
        byte[] marks = new byte[followers.length];
        for (int index = 0; index < sorted.size(); index++) {
            Word word = sorted.get(index);
            int length = word.text().length() * alphabet.width();
            for (int depth = shared[index]; depth < length; depth++) {
                followers[latest[depth]] |= 1 << alphabet.symbol(word.text(), depth);
                latest[depth + 1]++;
            }
            marks[latest[length]] = (byte) (word.flagged() ? WORD | FLAGGED : WORD);
        }
        return new Trie(alphabet, followers, marks);
    }

    void writeTo(Packing.Writer out) {
        int[] followers = new int[size()];
        byte[] marks = new byte[size()];
        for (int node = ROOT; node < size(); node++) {
            followers[node] = followers(nodes[node]);
            marks[node] = (byte) ((nodes[node] >>> Integer.SIZE) & (WORD | FLAGGED));
        }
        out.bytes(alphabet.toBytes());
        out.ints(followers);
        out.bytes(marks);
    }

    Alphabet alphabet() {
        return alphabet;
    }

    int size() {
        return nodes.length;
    }

    long node(int index) {
        return nodes[index];
    }

    /** A bit for each symbol that can follow the node. */
    static int followers(long node) {
        return (int) node;
    }

    /** 1 if a word ends at the node, and otherwise 0. */
    static int endsWord(long node) {
        return (int) (node >>> Integer.SIZE) & WORD;
    }

    static boolean isFlagged(long node) {
        return ((node >>> Integer.SIZE) & FLAGGED) != 0;
    }

    /** The index of the child for one of the node's followers. */
    static int child(long node, int symbol) {
        return (int) (node >>> (Integer.SIZE + MARK_BITS)) + Integer.bitCount(followers(node) & ((1 << symbol) - 1));
    }

    boolean hasPrefix(int[] symbols) {
        long node = nodes[ROOT];
        for (int symbol : symbols) {
            if ((followers(node) & (1 << symbol)) == 0) {
                return false;
            }
            node = nodes[child(node, symbol)];
        }
        return true;
    }

    private static long[] link(int[] followers, byte[] marks) {
        long[] nodes = new long[followers.length];
        long firstChild = ROOT + 1;
        for (int node = ROOT; node < followers.length; node++) {
            nodes[node] =
                    (((firstChild << MARK_BITS) | marks[node]) << Integer.SIZE) | (followers[node] & 0xFFFF_FFFFL);
            firstChild += Integer.bitCount(followers[node]);
        }
        return nodes;
    }

    private static int[] sharedSymbols(List<Word> sorted, Alphabet alphabet) {
        int[] shared = new int[sorted.size()];
        for (int index = 1; index < shared.length; index++) {
            String before = sorted.get(index - 1).text();
            String text = sorted.get(index).text();
            int most = Math.min(before.length(), text.length()) * alphabet.width();
            while (shared[index] < most
                    && alphabet.symbol(before, shared[index]) == alphabet.symbol(text, shared[index])) {
                shared[index]++;
            }
        }
        return shared;
    }

    /** For each level below the root, and one more, the node that comes just before it. */
    private static int[] beforeEachLevel(List<Word> sorted, int[] shared, int width) {
        int longest =
                sorted.stream().mapToInt(word -> word.text().length()).max().orElse(0);
        int[] before = new int[longest * width + 2];
        for (int index = 0; index < shared.length; index++) {
            for (int depth = shared[index]; depth < sorted.get(index).text().length() * width; depth++) {
                before[depth + 2]++;
            }
        }
        for (int depth = 1; depth < before.length; depth++) {
            before[depth] += before[depth - 1];
        }
        return before;
    }
}
