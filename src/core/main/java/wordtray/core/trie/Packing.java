package wordtray.core.trie;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Arrays to and from bytes. Each is its length and then its items, so reading one is a single copy. */
public final class Packing {
    private Packing() {}

    public record Writer(ByteArrayOutputStream out) {
        public void bytes(byte[] items) {
            write(new int[] {items.length});
            out.writeBytes(items);
        }

        public void ints(int[] items) {
            write(new int[] {items.length});
            write(items);
        }

        private void write(int[] numbers) {
            byte[] bytes = new byte[numbers.length * Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(numbers);
            out.writeBytes(bytes);
        }
    }

    public record Reader(ByteBuffer in) {
        public Reader {
            in = in.slice().order(ByteOrder.LITTLE_ENDIAN);
        }

        public byte[] bytes() {
            byte[] items = new byte[in.getInt()];
            in.get(items);
            return items;
        }

        public int[] ints() {
            int[] items = new int[in.getInt()];
            in.asIntBuffer().get(items);
            in.position(in.position() + items.length * Integer.BYTES);
            return items;
        }
    }
}
