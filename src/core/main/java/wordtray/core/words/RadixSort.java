package wordtray.core.words;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Sorts words two characters at a time, as numbers. A comparing sort fetches two strings from all over memory at each
 * step, which takes several times as long on a list of millions.
 */
final class RadixSort {
    private static final int INDEX_BITS = 29;
    private static final int CHARACTER_BITS = 17;

    /** Keys of words that agree in their first {@code depth} characters. */
    private record Range(int from, int to, int depth) {}

    private RadixSort() {}

    /** The words' indexes, in the order of {@link String#compareTo}. */
    static int[] order(String[] words) {
        long[] keys = LongStream.range(0, words.length).toArray();
        Deque<Range> unsorted = new ArrayDeque<>(List.of(new Range(0, keys.length, 0)));
        while (!unsorted.isEmpty()) {
            Range range = unsorted.pop();
            for (int at = range.from(); at < range.to(); at++) {
                int index = indexOf(keys[at]);
                String text = words[index];
                long pair = (character(text, range.depth()) << CHARACTER_BITS) | character(text, range.depth() + 1);
                keys[at] = (pair << INDEX_BITS) | index;
            }
            Arrays.sort(keys, range.from(), range.to());
            pushTies(keys, range, unsorted);
        }
        return Arrays.stream(keys).mapToInt(RadixSort::indexOf).toArray();
    }

    /** Words that tie at their end are the same word, and need no more sorting. */
    private static void pushTies(long[] keys, Range range, Deque<Range> unsorted) {
        int end = range.from();
        while (end < range.to()) {
            int start = end;
            long pair = keys[start] >>> INDEX_BITS;
            while (end < range.to() && keys[end] >>> INDEX_BITS == pair) {
                end++;
            }
            if (end - start > 1 && pair % (1 << CHARACTER_BITS) != 0) {
                unsorted.push(new Range(start, end, range.depth() + 2));
            }
        }
    }

    /** One more than the character, or 0 past the end. */
    private static long character(String text, int position) {
        return position < text.length() ? text.charAt(position) + 1L : 0;
    }

    private static int indexOf(long key) {
        return (int) (key & ((1L << INDEX_BITS) - 1));
    }
}
