package wordtray.store.disk;

import org.jspecify.annotations.Nullable;

/** The store cannot be used just now. The next use tries afresh. */
public final class StoreException extends RuntimeException {
    public enum Reason {
        NEWER_VERSION,
        BUSY,
        READ_ONLY,
        DISK_FULL,
        DISK_ERROR,
        CANNOT_OPEN,
        /** It is damaged, and could not be restored. */
        DAMAGED,
        /** SQLite refused for some other reason, which only the log gives. */
        UNEXPECTED,
        /** The file system refused, and the cause says why. */
        OTHER
    }

    private final DataFolder folder;
    private final Reason reason;

    public StoreException(DataFolder folder, Reason reason, @Nullable Exception cause) {
        super(reason + " in " + folder.name(), cause);
        this.folder = folder;
        this.reason = reason;
    }

    public DataFolder folder() {
        return folder;
    }

    public Reason reason() {
        return reason;
    }
}
