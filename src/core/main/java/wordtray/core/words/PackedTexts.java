package wordtray.core.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import wordtray.core.trie.Packing;

/**
 * A list of texts in one array of UTF-8. Each leaves out the start that it shares with the one before, which takes a
 * sorted word list to about four bytes a word. Every sixteenth is whole, so any is a few steps away.
 */
final class PackedTexts implements Iterable<String> {
    private static final int BLOCK = 16;
    private static final int MOST_SHARED = Byte.MAX_VALUE;

    /** No UTF-8 text holds this byte. */
    private static final byte END = (byte) 0xFF;

    private final byte[] bytes;
    private final int[] blocks;

    private PackedTexts(byte[] bytes, int[] blocks) {
        this.bytes = bytes;
        this.blocks = blocks;
    }

    PackedTexts(Packing.Reader in) {
        this(in.bytes(), in.ints());
    }

    void writeTo(Packing.Writer out) {
        out.bytes(bytes);
        out.ints(blocks);
    }

    boolean isEmpty() {
        return blocks.length == 0;
    }

    String get(int index) {
        Cursor cursor = new Cursor(blocks[index / BLOCK]);
        for (int step = 0; step < index % BLOCK; step++) {
            cursor.advance();
        }
        return cursor.next();
    }

    @Override
    public Iterator<String> iterator() {
        return new Cursor(0);
    }

    /** Packs texts as they come. */
    static final class Builder {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final IntStream.Builder blocks = IntStream.builder();
        private byte[] previous = {};
        private int size;

        void add(String next) {
            byte[] text = next.getBytes(UTF_8);
            int differs = Arrays.mismatch(previous, text);
            int shared = Math.min(MOST_SHARED, differs < 0 ? text.length : differs);
            if (size++ % BLOCK == 0) {
                blocks.add(out.size());
                shared = 0;
            }
            out.write(shared);
            out.write(text, shared, text.length - shared);
            out.write(END);
            previous = text;
        }

        PackedTexts build() {
            return new PackedTexts(out.toByteArray(), blocks.build().toArray());
        }
    }

    /** Reads on from the start of a block. */
    private final class Cursor implements Iterator<String> {
        private byte[] text = {};
        private int length;
        private int at;

        Cursor(int at) {
            this.at = at;
        }

        @Override
        public boolean hasNext() {
            return at < bytes.length;
        }

        @Override
        public String next() {
            advance();
            return new String(text, 0, length, UTF_8);
        }

        void advance() {
            length = bytes[at++];
            while (bytes[at] != END) {
                if (length == text.length) {
                    text = Arrays.copyOf(text, length + BLOCK);
                }
                text[length++] = bytes[at++];
            }
            at++;
        }
    }
}
