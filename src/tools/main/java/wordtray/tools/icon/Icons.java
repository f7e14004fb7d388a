package wordtray.tools.icon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Derives the .png, .ico and .icns files from {@code wordtray.svg}. Both containers just hold PNG images. */
public final class Icons {
    private static final List<Integer> SIZES = List.of(16, 24, 32, 48, 64, 128, 256);

    /** The kind of entry for each size, plain and at double density. */
    private static final Map<String, Integer> ICNS_SIZES = new TreeMap<>(Map.of(
            "ic07", 128, "ic08", 256, "ic09", 512, "ic10", 1024, "ic11", 32, "ic12", 64, "ic13", 256, "ic14", 512));

    /** Apple's icons leave a tenth free at each side. */
    private static final float MAC_MARGIN = 0.1f;

    private final Drawing drawing;

    private Icons(Path svg) throws IOException {
        drawing = Drawing.read(new ByteArrayInputStream(Files.readAllBytes(svg)));
    }

    /** Takes the folder that holds the drawing, and writes beside it. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Icons icons = new Icons(folder.resolve("wordtray.svg"));
        for (int size : SIZES) {
            Files.write(folder.resolve("wordtray-" + size + ".png"), icons.drawing.png(size, 0));
        }
        Files.write(folder.resolve("wordtray.ico"), icons.ico());
        Files.write(folder.resolve("wordtray.icns"), icons.icns());
    }

    private byte[] ico() throws IOException {
        ByteBuffer directory = ByteBuffer.allocate(6 + 16 * SIZES.size()).order(ByteOrder.LITTLE_ENDIAN);
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        directory.putShort((short) 0).putShort((short) 1).putShort((short) SIZES.size());
        for (int size : SIZES) {
            byte[] png = drawing.png(size, 0);
            // A size of 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
            directory
                    .put((byte) size)
                    .put((byte) size)
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32);
            directory.putInt(png.length).putInt(directory.capacity() + images.size());
            images.write(png);
        }
        return ByteBuffer.allocate(directory.capacity() + images.size())
                .put(directory.flip())
                .put(images.toByteArray())
                .array();
    }

    private byte[] icns() throws IOException {
        ByteArrayOutputStream entries = new ByteArrayOutputStream();
        for (Map.Entry<String, Integer> kind : ICNS_SIZES.entrySet()) {
            entries.write(chunk(kind.getKey(), drawing.png(kind.getValue(), MAC_MARGIN)));
        }
        return chunk("icns", entries.toByteArray());
    }

    private static byte[] chunk(String kind, byte[] content) {
        int length = 8 + content.length;
        return ByteBuffer.allocate(length)
                .put(kind.getBytes(UTF_8))
                .putInt(length)
                .put(content)
                .array();
    }
}
