package wordtray.core.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import wordtray.core.trie.Packing;

/**
 * A list of texts in one array of UTF-8. Each leaves out the start that it shares with the one before, which takes a
 * sorted word list to about four bytes a word. Every sixteenth is whole, so any is a few steps away.
 */
final class PackedTexts {
    private static final int BLOCK = 16;
    private static final int MOST_SHARED = Byte.MAX_VALUE;

    /** No UTF-8 text holds this byte. */
    private static final byte END = (byte) 0xFF;

    private final byte[] bytes;
    private final int[] blocks;

    PackedTexts(List<String> texts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        blocks = new int[Math.ceilDiv(texts.size(), BLOCK)];
        byte[] previous = {};
        for (int index = 0; index < texts.size(); index++) {
            byte[] text = texts.get(index).getBytes(UTF_8);
            int differs = Arrays.mismatch(previous, text);
            int shared = Math.min(MOST_SHARED, differs < 0 ? text.length : differs);
            if (index % BLOCK == 0) {
                blocks[index / BLOCK] = out.size();
                shared = 0;
            }
            out.write(shared);
            out.write(text, shared, text.length - shared);
            out.write(END);
            previous = text;
        }
        bytes = out.toByteArray();
    }

    PackedTexts(Packing.Reader in) {
        bytes = in.bytes();
        blocks = in.ints();
    }

    void writeTo(Packing.Writer out) {
        out.bytes(bytes);
        out.ints(blocks);
    }

    boolean isEmpty() {
        return blocks.length == 0;
    }

    String get(int index) {
        byte[] text = {};
        int length = 0;
        int at = blocks[index / BLOCK];
        for (int step = 0; step <= index % BLOCK; step++) {
            for (length = bytes[at++]; bytes[at] != END; at++) {
                if (length == text.length) {
                    text = Arrays.copyOf(text, 2 * length + BLOCK);
                }
                text[length++] = bytes[at];
            }
            at++;
        }
        return new String(text, 0, length, UTF_8);
    }
}
