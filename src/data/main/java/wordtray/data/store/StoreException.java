package wordtray.data.store;

import java.io.IOException;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import wordtray.data.text.Wording;

/** The store cannot be used just now. The message is one line for the player. */
public final class StoreException extends RuntimeException {

    StoreException(String message) {
        super(message);
    }

    StoreException(DataFolder folder, Exception cause) {
        super(Wording.say("store.failed", folder.name(), reason(cause)), cause);
    }

    static boolean isDamage(SQLException failure) {
        return is(failure, SQLiteErrorCode.SQLITE_CORRUPT) || is(failure, SQLiteErrorCode.SQLITE_NOTADB);
    }

    private static String reason(Exception cause) {
        return switch (cause) {
            case SQLException failure when is(failure, SQLiteErrorCode.SQLITE_FULL) -> Wording.say("store.full");
            case SQLException failure when is(failure, SQLiteErrorCode.SQLITE_BUSY) -> Wording.say("store.busy");
            case SQLException failure
            when is(failure, SQLiteErrorCode.SQLITE_READONLY) -> Wording.say("store.readOnly");
            case IOException failure -> Wording.cause(failure);
            default -> String.valueOf(cause.getMessage());
        };
    }

    /** The higher bits of a code only say more about the same error. */
    private static boolean is(SQLException failure, SQLiteErrorCode code) {
        return (failure.getErrorCode() & 0xFF) == code.code;
    }
}
