package wordtray.store;

import java.net.URI;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteOpenMode;

/**
 * An open connection. Every value is bound as a parameter, so a player's text is never part of a statement. Any call
 * may throw an {@link UncheckedSqlException}.
 */
final class Sql implements AutoCloseable {
    /** Only another program can be in the way, since copies of the game take turns. A write is tried again later. */
    private static final int BUSY_MILLIS = 500;

    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final SQLiteConnection connection;

    Sql(Path file, boolean readOnly) {
        this(address(file.toUri()), readOnly);
    }

    private Sql(String address, boolean readOnly) {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.setOpenMode(SQLiteOpenMode.OPEN_URI);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(BUSY_MILLIS);
        // Otherwise the driver runs one more query after every insert.
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection("jdbc:sqlite:" + address).unwrap(SQLiteConnection.class);
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    static Sql inMemory() {
        return new Sql(":memory:", false);
    }

    /** SQLite refuses an address with a server, but takes a Windows share as a path that starts with two slashes. */
    static String address(URI file) {
        String server = file.getRawAuthority();
        return "file://" + (server == null ? "" : "//" + server) + file.getRawPath();
    }

    /** The words of a column that has spaces between them. */
    static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }

    void run(String statement, Object... values) {
        try (PreparedStatement prepared = prepare(statement, values)) {
            prepared.execute();
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    /** Runs several statements of our own. */
    void script(String statements) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    <T> List<T> list(String query, Row<T> row, Object... values) {
        try (PreparedStatement prepared = prepare(query, values);
                ResultSet results = prepared.executeQuery()) {
            List<T> rows = new ArrayList<>();
            while (results.next()) {
                rows.add(read(row, results));
            }
            return rows;
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    /** The first column, as text. */
    List<String> texts(String query, Object... values) {
        return list(query, row -> row.getString(1), values);
    }

    /** The first column, as numbers. */
    List<Long> numbers(String query, Object... values) {
        return list(query, row -> row.getLong(1), values);
    }

    /** The first column of a query that always gives a row. */
    long number(String query, Object... values) {
        return list(query, row -> row.getLong(1), values).getFirst();
    }

    /** An attached database, as the bytes that its file would have. */
    byte[] serialize(String name) {
        try {
            return connection.serialize(name);
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    /** Fills an attached database with what {@link #serialize} gave. */
    void deserialize(String name, byte[] bytes) {
        try {
            connection.deserialize(name, bytes);
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    /** Anything not yet committed is rolled back. */
    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new UncheckedSqlException(failure);
        }
    }

    private PreparedStatement prepare(String statement, Object... values) throws SQLException {
        PreparedStatement prepared = connection.prepareStatement(statement);
        for (int index = 0; index < values.length; index++) {
            prepared.setObject(index + 1, values[index]);
        }
        return prepared;
    }

    private static <T> T read(Row<T> row, ResultSet results) throws SQLException {
        try {
            return row.read(results);
        } catch (UncheckedSqlException failure) {
            throw failure;
        } catch (RuntimeException failure) {
            throw new UnreadableValueException(failure);
        }
    }
}
