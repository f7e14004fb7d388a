package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowOptionsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void goodArgumentsOpenTheWindow() {
        assertThat(check("--board", Games.BOARD, "--seconds", "20")).isEmpty();
    }

    @Test
    void helpNeedsNoWindow() {
        assertThat(check("--help")).hasValue(0);
        assertThat(out.toString()).contains("--board", "--dictionary");
    }

    @ParameterizedTest
    @CsvSource({"--board, ABC/DE, rows differ in length", "--seconds, 0, from 1 to", "--colour, red, Unknown option"})
    void badArgumentsGetOneLine(String option, String value, String cause) {
        assertThat(check(option, value)).hasValue(2);
        assertThat(err.toString()).contains(cause).hasLineCount(1);
    }

    private OptionalInt check(String... arguments) {
        return WindowOptions.check(new PrintWriter(out, true), new PrintWriter(err, true), arguments);
    }
}
