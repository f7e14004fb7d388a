package wordtray.tools.icon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wordtray.core.players.Avatar;
import wordtray.tools.words.Download;

/** Draws the pictures that the game uses out of OpenMoji. Each file is named by its emoji's code point. */
public final class Pictures {
    private static final int SIZE = 192;

    private Pictures() {}

    /** Takes the folder that holds the packages, and the folder to write to. */
    public static void main(String[] arguments) throws IOException {
        Download openMoji = Download.open(Path.of(arguments[0]), "openmoji");
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        for (Avatar avatar : Avatar.values()) {
            byte[] svg = openMoji.text("package/color/svg/" + avatar.picture() + ".svg")
                    .getBytes(UTF_8);
            Files.write(
                    folder.resolve(avatar.picture() + ".png"),
                    Drawing.read(new ByteArrayInputStream(svg)).png(SIZE, 0));
        }
    }
}
