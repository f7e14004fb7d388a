package wordtray.tools.icon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import wordtray.core.players.Avatar;
import wordtray.core.puzzle.Trail;
import wordtray.tools.trail.PictureBoards;
import wordtray.tools.words.Download;

/** Draws the pictures that the game uses out of OpenMoji. Each file is named by its emoji's code point. */
public final class PictureTool {
    private static final int SIZE = 256;

    /** The light bulb of a hint. */
    private static final String HINT = "1F4A1";

    private PictureTool() {}

    /** Takes the folder that holds the packages, and the folder to write to. */
    public static void main(String[] arguments) throws IOException {
        Download openMoji = Download.open(Path.of(arguments[0]), "openmoji");
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        List<String> codes = Stream.of(
                        Stream.of(HINT),
                        Trail.EMBLEMS.stream(),
                        Stream.of(Avatar.values()).map(Avatar::picture),
                        PictureBoards.themes().stream().flatMap(List::stream))
                .flatMap(each -> each)
                .toList();
        for (String code : codes) {
            byte[] svg = openMoji.text("package/color/svg/" + code + ".svg").getBytes(UTF_8);
            Files.write(
                    folder.resolve(code + ".png"),
                    Drawing.read(new ByteArrayInputStream(svg)).png(SIZE, 0));
        }
    }
}
