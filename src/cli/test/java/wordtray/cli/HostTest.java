package wordtray.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The party module and the browser check play with phones. This is the command around them. */
class HostTest {
    @TempDir
    Path folder;

    @Test
    void theFirstLineIsTheAddressToJoinAndARoundNeedsAPlayer() {
        Run run = Run.of(folder, "\nremove Ann\nquit\n", "host", "--address", "127.0.0.1", "--port", "0");

        assertThat(run.exit()).isZero();
        assertThat(run.out().lines().findFirst().orElseThrow()).matches("http://127\\.0\\.0\\.1:[1-9]\\d*/[A-Z]{6}");
        assertThat(run.err()).contains("Nobody has joined yet", "Nobody here is called \"Ann\"");
    }

    @Test
    void aPortInUseIsOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            String port = Integer.toString(taken.getLocalPort());

            Run run = Run.of(folder, "", "host", "--address", "127.0.0.1", "--port", port);

            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).hasLineCount(1).contains("Port " + port + " of 127.0.0.1 is in use");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--address,0.0.0.0,every address",
        "--address,my.laptop,is not an address",
        "--port,65536,65",
        "--rounds,8,7",
        "--scoring,all,every-word"
    })
    void aBadOptionIsRefusedBeforeAnythingListens(String option, String value, String complaint) {
        Run run = Run.of(folder, "", "host", option, value);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(complaint);
    }
}
