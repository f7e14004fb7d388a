package wordtray.lexicon.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;

/** Reads a player's file as UTF-8, or says why it cannot. */
final class TextFile {

    private static final int MEGABYTE = 1_000_000;

    private TextFile() {}

    static String read(Path file, int maxMegabytes) {
        try {
            String text = decode(file, maxMegabytes).replace("\uFEFF", "");
            if (text.indexOf('\0') >= 0) {
                throw new InputException(new FileProblem.NotText());
            }
            if (text.isBlank()) {
                throw new InputException(new FileProblem.Empty());
            }
            return text;
        } catch (InputException problem) {
            throw problem.at(new Location.File(file.toString()));
        }
    }

    private static String decode(Path file, int maxMegabytes) {
        if (Files.isDirectory(file)) {
            throw new InputException(new FileProblem.Folder());
        }
        // The limit is on what is read, because a pipe has no size to ask for.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxMegabytes * MEGABYTE);
            if (in.read() >= 0) {
                throw new InputException(new FileProblem.TooLarge(maxMegabytes));
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (NoSuchFileException _) {
            throw new InputException(new FileProblem.Missing());
        } catch (AccessDeniedException _) {
            throw new InputException(new FileProblem.Denied());
        } catch (CharacterCodingException _) {
            throw new InputException(new FileProblem.NotText());
        } catch (IOException failure) {
            throw new InputException(new FileProblem.Unreadable(failure));
        }
    }
}
