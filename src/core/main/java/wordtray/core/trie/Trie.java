package wordtray.core.trie;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/**
 * The prefixes of a sorted list, in one array.
 *
 * <p>A node is a {@code long}. Its low half is a mask of the symbols that can follow. Its high half is a link to its
 * first child, whose lowest bits say whether a word ends here and whether that is flagged. Children stand side by side
 * in symbol order, so the child for a symbol is found by counting the mask's lower bits. Nodes lie level by level,
 * which keeps the busy ones near the root together.
 */
public final class Trie {
    public static final int ROOT = 0;

    /** What {@link #follow} gives where no word goes on. */
    public static final int NOWHERE = -1;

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

    public Trie(Packing.Reader in) {
        this(new Alphabet(BitSet.valueOf(in.bytes())), in.ints(), in.bytes());
    }

    /** Each word adds a node for every symbol past those that it shares with the word before. */
    public static Trie of(Iterable<String> sorted, int size, IntPredicate isFlagged) {
        Alphabet alphabet = Alphabet.of(sorted);
        int[] shared = sharedSymbols(sorted, size, alphabet);
        int[] latest = beforeEachLevel(sorted, shared, alphabet.width());
        int[] followers = new int[latest[latest.length - 1] + 1];
        byte[] marks = new byte[followers.length];
        int index = 0;
        for (String word : sorted) {
            int length = word.length() * alphabet.width();
            for (int depth = shared[index]; depth < length; depth++) {
                followers[latest[depth]] |= 1 << alphabet.symbol(word, depth);
                latest[depth + 1]++;
            }
            marks[latest[length]] = (byte) (isFlagged.test(index++) ? WORD | FLAGGED : WORD);
        }
        return new Trie(alphabet, followers, marks);
    }

    public void writeTo(Packing.Writer out) {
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

    public Alphabet alphabet() {
        return alphabet;
    }

    public int size() {
        return nodes.length;
    }

    public long node(int index) {
        return nodes[index];
    }

    /** A bit for each symbol that can follow the node. */
    public static int followers(long node) {
        return (int) node;
    }

    /** 1 if a word ends at the node, and otherwise 0. */
    public static int endsWord(long node) {
        return (int) (node >>> Integer.SIZE) & WORD;
    }

    public static boolean isFlagged(long node) {
        return ((node >>> Integer.SIZE) & FLAGGED) != 0;
    }

    /** The index of the child for one of the node's followers. */
    public static int child(long node, int symbol) {
        return (int) (node >>> (Integer.SIZE + MARK_BITS)) + Integer.bitCount(followers(node) & ((1 << symbol) - 1));
    }

    /** The node that some more letters lead to, or {@link #NOWHERE}. */
    public int follow(int from, String letters) {
        int index = from;
        for (int at = 0; at < letters.length(); at++) {
            if (!alphabet.has(letters.charAt(at))) {
                return NOWHERE;
            }
            for (int digit = 0; digit < alphabet.width(); digit++) {
                int symbol = alphabet.symbol(letters.charAt(at), digit);
                if ((followers(nodes[index]) & (1 << symbol)) == 0) {
                    return NOWHERE;
                }
                index = child(nodes[index], symbol);
            }
        }
        return index;
    }

    public boolean isWord(int index) {
        return endsWord(nodes[index]) == 1;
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

    private static int[] sharedSymbols(Iterable<String> sorted, int size, Alphabet alphabet) {
        int[] shared = new int[size];
        String before = "";
        int index = 0;
        for (String text : sorted) {
            int most = Math.min(before.length(), text.length()) * alphabet.width();
            while (shared[index] < most
                    && alphabet.symbol(before, shared[index]) == alphabet.symbol(text, shared[index])) {
                shared[index]++;
            }
            before = text;
            index++;
        }
        return shared;
    }

    /** For each level below the root, and one more, the node that comes just before it. */
    private static int[] beforeEachLevel(Iterable<String> sorted, int[] shared, int width) {
        int[] lengths = StreamSupport.stream(sorted.spliterator(), false)
                .mapToInt(word -> word.length() * width)
                .toArray();
        int[] before = new int[IntStream.of(lengths).max().orElse(0) + 2];
        for (int index = 0; index < shared.length; index++) {
            for (int depth = shared[index]; depth < lengths[index]; depth++) {
                before[depth + 2]++;
            }
        }
        for (int depth = 1; depth < before.length; depth++) {
            before[depth] += before[depth - 1];
        }
        return before;
    }
}
