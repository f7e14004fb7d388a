package wordtray.service.log;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.ErrorManager;
import java.util.logging.FileHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import wordtray.store.disk.DataFolder;

/**
 * Sends all that the game logs to a file in the data folder, so that the player need not see it. The file is open only
 * while a record is written, so a run without a fault makes none, and every running copy can use it.
 */
public final class ErrorLog extends Handler implements AutoCloseable {
    private static final String FILE = "wordtray.log";
    private static final int MOST_BYTES = 1_000_000;

    private final Logger logger = Logger.getLogger("wordtray");
    private final Set<String> written = new HashSet<>();
    private final DataFolder folder;

    private ErrorLog(DataFolder folder) {
        this.folder = folder;
    }

    /** Takes the game's records until it is closed. */
    public static ErrorLog open(DataFolder folder) {
        ErrorLog log = new ErrorLog(folder);
        log.logger.setUseParentHandlers(false);
        log.logger.addHandler(log);
        return log;
    }

    /** Logs a fault of ours, and gives the file if it could be written there. */
    public synchronized Optional<Path> report(Throwable fault) {
        logger.log(Level.SEVERE, "Wordtray " + Version.number() + " on " + System.getProperty("os.name"), fault);
        return written.contains(signature(fault)) ? Optional.of(folder.file(FILE)) : Optional.empty();
    }

    public DataFolder folder() {
        return folder;
    }

    /** A fault that repeats, perhaps at every frame, is written once. */
    @Override
    public synchronized void publish(LogRecord record) {
        String signature = record.getThrown() == null ? record.getMessage() : signature(record.getThrown());
        if (!written.contains(signature) && write(record)) {
            written.add(signature);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
    }

    /** A log that cannot be written has nowhere to say so, and must not put a stack trace on the screen. */
    private boolean write(LogRecord record) {
        List<Exception> failures = new ArrayList<>();
        try {
            folder.create();
            FileHandler file = new FileHandler(folder.file(FILE).toString().replace("%", "%%"), MOST_BYTES, 1, true);
            file.setEncoding("UTF-8");
            file.setFormatter(new SimpleFormatter());
            file.setErrorManager(new ErrorManager() {
                @Override
                public synchronized void error(String message, Exception failure, int code) {
                    failures.add(failure);
                }
            });
            file.publish(record);
            file.close();
        } catch (IOException | InvalidPathException failure) {
            failures.add(failure);
        }
        return failures.isEmpty();
    }

    private static String signature(Throwable fault) {
        return fault + " " + Stream.of(fault.getStackTrace()).findFirst();
    }
}
