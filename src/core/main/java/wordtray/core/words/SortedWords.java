package wordtray.core.words;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Words in ascending order without repeats, packed end to end so that none costs an object. */
final class SortedWords {

    private static final List<Tier> TIERS = List.of(Tier.values());

    private final String letters;
    private final int[] starts;
    private final byte[] tiers;
    private final BitSet flagged = new BitSet();

    /** A repeated word gets its best-known tier, and is flagged if any copy is. */
    SortedWords(Collection<Word> words) {
        Word[] sorted = RadixSort.sorted(words.toArray(Word[]::new));

        StringBuilder packed = new StringBuilder();
        int[] offsets = new int[sorted.length + 1];
        tiers = new byte[sorted.length];
        int size = 0;
        String previous = "";
        for (Word word : sorted) {
            if (!word.text().equals(previous)) {
                previous = word.text();
                tiers[size] = Byte.MAX_VALUE;
                offsets[++size] = packed.append(previous).length();
            }
            tiers[size - 1] = (byte) Math.min(tiers[size - 1], TIERS.indexOf(word.tier()));
            if (word.flagged()) {
                flagged.set(size - 1);
            }
        }
        letters = packed.toString();
        starts = Arrays.copyOf(offsets, size + 1);
    }

    int size() {
        return starts.length - 1;
    }

    Word get(int index) {
        String text = letters.substring(starts[index], starts[index + 1]);
        return new Word(text, TIERS.get(tiers[index]), flagged.get(index));
    }

    int length(int index) {
        return starts[index + 1] - starts[index];
    }

    char charAt(int index, int position) {
        return letters.charAt(starts[index] + position);
    }

    /** Every word, end to end. */
    String letters() {
        return letters;
    }

    /** Finds a word by binary search, or gives -1. */
    int indexOf(String text) {
        int low = 0;
        int high = size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = compare(middle, text);
            if (order == 0) {
                return middle;
            }
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    private int compare(int index, String text) {
        int shared = Math.min(length(index), text.length());
        for (int position = 0; position < shared; position++) {
            int order = charAt(index, position) - text.charAt(position);
            if (order != 0) {
                return order;
            }
        }
        return length(index) - text.length();
    }
}
