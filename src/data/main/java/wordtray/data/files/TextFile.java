package wordtray.data.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import wordtray.data.text.InputException;

/** Reads a player's file as UTF-8, or says in one line why it cannot. */
final class TextFile {

    private static final int MEGABYTE = 1_000_000;

    private TextFile() {}

    static String read(Path file, int maxMegabytes) {
        try {
            String text = decode(file, maxMegabytes).replace("\uFEFF", "");
            if (text.indexOf('\0') >= 0) {
                throw new InputException("file.notText");
            }
            if (text.isBlank()) {
                throw new InputException("file.empty");
            }
            return text;
        } catch (InputException problem) {
            throw problem.in(file);
        }
    }

    private static String decode(Path file, int maxMegabytes) {
        if (Files.isDirectory(file)) {
            throw new InputException("file.folder");
        }
        // The limit is on what is read, because a pipe has no size to ask for.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxMegabytes * MEGABYTE);
            if (in.read() >= 0) {
                throw new InputException("file.large", maxMegabytes);
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (NoSuchFileException _) {
            throw new InputException("file.missing");
        } catch (AccessDeniedException _) {
            throw new InputException("file.denied");
        } catch (CharacterCodingException _) {
            throw new InputException("file.notText");
        } catch (IOException failure) {
            throw new InputException("file.unreadable", String.valueOf(failure.getMessage()));
        }
    }
}
