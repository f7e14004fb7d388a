package wordtray.store.disk;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What was done about a database that was damaged or gone.
 *
 * @param setAside where the damaged file is kept, or nothing if the file had vanished
 * @param backupMadeAt that of the backup that took its place, or nothing if there was no good one
 */
public record Recovery(Optional<Path> setAside, Optional<Instant> backupMadeAt) {}
