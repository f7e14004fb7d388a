package wordtray.lexicon.files;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.stream.Stream;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.input.BackupProblem;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;

/** Writes a file. One that is there already is replaced only once the new one is whole. */
public final class WholeFile {
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private static final String DRAFT = ".part";

    private WholeFile() {}

    /**
     * Writes a file that the player has named.
     *
     * @throws InputException if it cannot
     */
    @Blocking
    public static void write(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new InputException(new FileProblem.Folder());
            }
            replace(Files.exists(file) ? file.toRealPath() : file, content);
        } catch (IOException failure) {
            throw unwritable(file, failure);
        } catch (UncheckedIOException failure) {
            throw unwritable(file, requireNonNull(failure.getCause()));
        } catch (InputException problem) {
            throw problem.problem() instanceof FileProblem || problem.problem() instanceof BackupProblem
                    ? problem.at(new Location.File(file.toString()))
                    : problem;
        }
    }

    /** Deletes the drafts that a killed copy of the game left in one of the game's own folders, at any depth. */
    public static void deleteDrafts(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.filter(file -> file.toString().endsWith(DRAFT))
                        .forEach(file -> file.toFile().delete());
            } catch (UncheckedIOException failure) {
                throw requireNonNull(failure.getCause());
            }
        }
    }

    /** Writes a draft, and moves it into place once it is on the disk. */
    public static void replace(Path file, Content content) throws IOException {
        // A move would replace a file that is read-only, or that is a device.
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling("." + UUID.randomUUID() + DRAFT);
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.writeTo(out);
            }
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            draft.toFile().delete();
        }
    }

    private static InputException unwritable(Path file, IOException cause) {
        return new InputException(new FileProblem.Unwritable(cause)).at(new Location.File(file.toString()));
    }
}
