package wordtray.core.words;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Arrays to and from bytes. Each is its length and then its items, so reading one is a single copy. */
final class Packing {
    private Packing() {}

    record Writer(ByteArrayOutputStream out) {
        void bytes(byte[] items) {
            write(new int[] {items.length});
            out.writeBytes(items);
        }

        void ints(int[] items) {
            write(new int[] {items.length});
            write(items);
        }

        private void write(int[] numbers) {
            byte[] bytes = new byte[numbers.length * Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(numbers);
            out.writeBytes(bytes);
        }
    }

    record Reader(ByteBuffer in) {
        Reader {
            in = in.slice().order(ByteOrder.LITTLE_ENDIAN);
        }

        byte[] bytes() {
            byte[] items = new byte[in.getInt()];
            in.get(items);
            return items;
        }

        int[] ints() {
            int[] items = new int[in.getInt()];
            in.asIntBuffer().get(items);
            in.position(in.position() + items.length * Integer.BYTES);
            return items;
        }
    }
}
