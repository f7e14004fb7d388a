package wordtray.service.backup;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.input.BackupProblem;
import wordtray.lexicon.input.InputException;

/**
 * The file that a backup is: a zip of the database and the imports. Unpacking takes no entry by any other name, so
 * none can be written outside its folder.
 */
final class Archive {
    static final int MOST_MEGABYTES = 1000;
    static final String DATABASE = "wordtray.db";
    static final String IMPORTS = "imports";

    private static final long MOST_BYTES = MOST_MEGABYTES * 1_000_000L;
    private static final int MOST_ENTRIES = 10_000;
    private static final Pattern IMPORTED =
            Pattern.compile("imports/(words|dice)/\\p{XDigit}{1,64}/(name|copy|letters)\\.txt");
    private static final byte[] ZIP_START = {'P', 'K', 3, 4};

    private Archive() {}

    /** The imported files in a folder that is laid out as the data folder is, by their names in an archive. */
    static SortedMap<String, Path> importsIn(Path folder) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        if (Files.isDirectory(folder.resolve(IMPORTS))) {
            try (Stream<Path> all = Files.walk(folder.resolve(IMPORTS))) {
                all.forEach(file -> files.put(folder.relativize(file).toString().replace('\\', '/'), file));
            }
        }
        files.keySet().removeIf(IMPORTED.asMatchPredicate().negate());
        return files;
    }

    static void write(Path database, Map<String, Path> imports, OutputStream out, Progress progress)
            throws IOException {
        SequencedMap<String, Path> files = new LinkedHashMap<>(imports);
        files.putFirst(DATABASE, database);
        long total = files.values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
        requireSize(total);
        long done = 0;
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, Path> file : files.entrySet()) {
            progress.reach((double) done / total);
            zip.putNextEntry(new ZipEntry(file.getKey()));
            done += Files.copy(file.getValue(), zip);
        }
        zip.finish();
    }

    /** @throws InputException if the file is no whole backup, or is too large */
    static void unpack(Path file, Path folder, Progress progress) throws IOException {
        requireSize(Files.size(file));
        try (ZipFile zip = open(file)) {
            List<? extends ZipEntry> entries =
                    zip.stream().filter(entry -> !entry.isDirectory()).toList();
            if (zip.getEntry(DATABASE) == null
                    || entries.size() > MOST_ENTRIES
                    || !entries.stream().allMatch(Archive::belongs)) {
                throw new InputException(new BackupProblem.NotABackup());
            }
            entries.forEach(entry -> requireSize(entry.getSize()));
            requireSize(entries.stream().mapToLong(ZipEntry::getSize).sum());
            for (int index = 0; index < entries.size(); index++) {
                progress.reach((double) index / entries.size());
                unpack(
                        zip,
                        entries.get(index),
                        folder.resolve(entries.get(index).getName()));
            }
        } catch (ZipException | EOFException _) {
            throw new InputException(new BackupProblem.Damaged());
        }
    }

    private static boolean belongs(ZipEntry entry) {
        return entry.getName().equals(DATABASE)
                || IMPORTED.matcher(entry.getName()).matches();
    }

    /** A zip's index is at its end, so one that starts well and has none was cut short. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException | EOFException _) {
            try (InputStream in = Files.newInputStream(file)) {
                boolean begun = Arrays.equals(in.readNBytes(ZIP_START.length), ZIP_START);
                throw new InputException(begun ? new BackupProblem.CutShort() : new BackupProblem.NotABackup());
            }
        }
    }

    /** It writes no more than the size that the entry states, whatever the entry holds. */
    private static void unpack(ZipFile zip, ZipEntry entry, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                FileChannel out = FileChannel.open(target, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            out.transferFrom(Channels.newChannel(in), 0, entry.getSize());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("Bad checksum");
            }
        }
    }

    private static void requireSize(long bytes) {
        if (bytes < 0 || bytes > MOST_BYTES) {
            throw new InputException(new BackupProblem.TooLarge(MOST_MEGABYTES));
        }
    }
}
