package wordtray.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlTest {
    /** The first of each pair is what {@code Path.toUri} gives. SQLite takes no server, except as part of the path. */
    @ParameterizedTest
    @CsvSource({
        "file:///home/ann/a%3Fb/wordtray.db, file:///home/ann/a%3Fb/wordtray.db",
        "file:///C:/Users/Ann%20Lee/wordtray.db, file:///C:/Users/Ann%20Lee/wordtray.db",
        "file://school/pupils/wordtray.db, file:////school/pupils/wordtray.db",
        "file:////file_server/pupils/wordtray.db, file:////file_server/pupils/wordtray.db"
    })
    void anAddressKeepsTheServerOfAShare(URI file, String address) {
        assertThat(Sql.address(file)).isEqualTo(address);
    }
}
