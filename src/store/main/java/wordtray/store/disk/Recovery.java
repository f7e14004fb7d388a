package wordtray.store.disk;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What was done about a damaged database.
 *
 * @param setAside where the damaged file is kept
 * @param backupMadeAt that of the backup that took its place, or nothing if there was no good one
 */
public record Recovery(Path setAside, Optional<Instant> backupMadeAt) {}
