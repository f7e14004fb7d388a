package wordtray.service.backup;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.WholeFile;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.Location;
import wordtray.service.settings.SettingsService;
import wordtray.service.storage.Storage;
import wordtray.store.ForeignDatabase;
import wordtray.store.disk.DataFolder;
import wordtray.store.disk.Merged;

/** Puts every player, set and import into one file, and adds what is missing from such a file. */
@Blocking
public final class BackupService {
    /** What a restore added. */
    public record Restored(int players, int rounds, int sets, int imports) {}

    /** A temporary folder, which is deleted with all that is in it. */
    private record Scratch(Path folder) implements AutoCloseable {
        Scratch() throws IOException {
            this(Files.createTempDirectory("wordtray-"));
        }

        Path database() {
            return folder.resolve(Archive.DATABASE);
        }

        @Override
        public void close() throws IOException {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private final Storage storage;
    private final SettingsService settings;
    private final DataFolder data;

    public BackupService(Storage storage, SettingsService settings, DataFolder data) {
        this.storage = storage;
        this.settings = settings;
        this.data = data;
    }

    /**
     * Writes a backup.
     *
     * @throws InputException if the file cannot be written, which leaves any of that name as it was
     */
    public void backUp(Path file, Progress progress) {
        if (file.toAbsolutePath().normalize().equals(data.database().normalize())) {
            throw new InputException(new FileProblem.Unwritable(new AccessDeniedException(file.toString())))
                    .at(new Location.File(file.toString()));
        }
        WholeFile.write(file, out -> {
            try (Scratch scratch = new Scratch()) {
                storage.copyTo(scratch.database());
                Archive.write(scratch.database(), Archive.importsIn(data.file("")), out, progress);
            }
        });
    }

    /**
     * Adds what is missing from a backup.
     *
     * @throws InputException if the file is refused, in which case nothing has changed
     */
    public Restored restore(Path file, Progress progress) {
        try (Scratch scratch = new Scratch()) {
            requireFile(file);
            Archive.unpack(file, scratch.folder(), progress);
            ForeignDatabase.check(scratch.database());
            // This is the last chance to cancel.
            progress.reach(1);
            Merged merged = storage.call(transaction -> transaction.merge(scratch.database()));
            storage.backUpSoon();
            settings.load();
            return new Restored(merged.players(), merged.rounds(), merged.sets(), addImports(scratch.folder()));
        } catch (IOException failure) {
            throw new InputException(new FileProblem.Unreadable(failure)).at(new Location.File(file.toString()));
        } catch (InputException problem) {
            throw problem.at(new Location.File(file.toString()));
        }
    }

    private static void requireFile(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException(new FileProblem.Folder());
        }
        if (!Files.isReadable(file)) {
            throw new InputException(Files.exists(file) ? new FileProblem.Denied() : new FileProblem.Missing());
        }
    }

    private int addImports(Path unpacked) {
        return new Imports(() -> data.file(Archive.IMPORTS))
                .addMissingOf(new Imports(() -> unpacked.resolve(Archive.IMPORTS)));
    }
}
