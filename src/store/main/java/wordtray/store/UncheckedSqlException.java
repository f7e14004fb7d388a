package wordtray.store;

import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import wordtray.store.disk.StoreException;

/** Carries a failure of SQLite out through the work that met it, to the {@link Store} that began the work. */
final class UncheckedSqlException extends RuntimeException {
    private final int code;

    UncheckedSqlException(SQLException cause) {
        super(cause.getMessage(), cause);
        // The higher bits only say more about the same error.
        this.code = cause.getErrorCode() & 0xFF;
    }

    static UncheckedSqlException damage(String report) {
        return new UncheckedSqlException(new SQLException(report, null, SQLiteErrorCode.SQLITE_CORRUPT.code));
    }

    boolean isDamage() {
        return code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    StoreException.Reason reason() {
        return switch (SQLiteErrorCode.getErrorCode(code)) {
            case SQLITE_FULL -> StoreException.Reason.DISK_FULL;
            case SQLITE_BUSY, SQLITE_LOCKED -> StoreException.Reason.BUSY;
            case SQLITE_READONLY, SQLITE_PERM -> StoreException.Reason.READ_ONLY;
            case SQLITE_CANTOPEN -> StoreException.Reason.CANNOT_OPEN;
            case SQLITE_IOERR -> StoreException.Reason.DISK_ERROR;
            case SQLITE_CORRUPT, SQLITE_NOTADB -> StoreException.Reason.DAMAGED;
            default -> StoreException.Reason.UNEXPECTED;
        };
    }
}
