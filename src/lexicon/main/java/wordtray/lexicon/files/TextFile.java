package wordtray.lexicon.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;

/** Reads a player's file as UTF-8, or as UTF-16 if it starts with that mark, or says why it cannot. */
final class TextFile {

    private static final int MEGABYTE = 1_000_000;

    /** How formats that are made of text begin. */
    private static final Map<String, Pattern> MARKUP = Map.of(
            "RTF",
            Pattern.compile("\\s*\\{\\\\rtf"),
            "PDF",
            Pattern.compile("%PDF-"),
            "HTML or XML",
            Pattern.compile("\\s*<[!?\\w][^<>]*>"),
            "JSON",
            Pattern.compile("\\s*[\\[{]\\s*[\\[{\"]"));

    /** How the files of Word and Excel begin, new and old. */
    private static final Set<String> OFFICE = Set.of("504b0304", "d0cf11e0");

    private TextFile() {}

    /** Refuses text whose formatting would be taken for words. */
    static void requirePlain(String text) {
        MARKUP.forEach((format, start) -> {
            if (start.matcher(text).lookingAt()) {
                throw new InputException(new FileProblem.Markup(format));
            }
        });
    }

    static String read(Path file, int maxMegabytes) {
        try {
            String text = decode(file, maxMegabytes).replace("\uFEFF", "");
            if (text.indexOf('\0') >= 0) {
                throw new InputException(new FileProblem.NotText());
            }
            if (text.isBlank()) {
                throw new InputException(new FileProblem.Empty());
            }
            requirePlain(text);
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
            String start = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
            if (OFFICE.contains(start)) {
                throw new InputException(new FileProblem.Office());
            }
            return (start.startsWith("fffe") || start.startsWith("feff") ? StandardCharsets.UTF_16 : UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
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
