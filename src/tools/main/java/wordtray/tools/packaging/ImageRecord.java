package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file in which jpackage describes an image to the run that wraps it. */
final class ImageRecord {
    private ImageRecord() {}

    /**
     * The file does not record that a launcher wants no shortcut, so the installer would put the terminal's launcher in
     * the Start menu. One that the file does not mention is installed as any other file is.
     */
    static void forgetAddedLaunchers(Path appFolder) throws IOException {
        Path file = appFolder.resolve(".jpackage.xml");
        Files.writeString(
                file, Files.readString(file).replaceAll("(?s)<add-launcher\\b[^>]*(?:/>|>.*?</add-launcher>)", ""));
    }
}
