package wordtray.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class LinesTest {

    @Property(seed = "1")
    void splitsAsStringLinesDoes(@ForAll @Chars({'a', ' ', '\r', '\n'}) String text) {
        assertThat(all(text)).isEqualTo(text.lines().toList());
    }

    @Test
    void cutsOffALongLineAndGoesOnWithTheNext() {
        assertThat(all("a".repeat(3 * Lines.MAX_LENGTH) + "\r\nb"))
                .containsExactly("a".repeat(Lines.MAX_LENGTH + 1), "b");
    }

    private static List<String> all(String text) {
        return Stream.generate(new Lines(new StringReader(text))::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .toList();
    }
}
