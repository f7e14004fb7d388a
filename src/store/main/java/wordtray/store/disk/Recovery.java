package wordtray.store.disk;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** What was done about a database that was damaged or gone. */
public sealed interface Recovery {
    /**
     * The whole database was replaced.
     *
     * @param setAside where the damaged file is kept, or nothing if the file had vanished
     * @param backupMadeAt that of the backup that took its place, or nothing if there was no good one
     */
    record Replaced(Optional<Path> setAside, Optional<Instant> backupMadeAt) implements Recovery {}

    /**
     * Only the damaged part was changed.
     *
     * @param setAside where the file is kept as it was
     * @param lost how many rounds, sets and parties had to be left out
     */
    record Repaired(Path setAside, int lost) implements Recovery {}
}
