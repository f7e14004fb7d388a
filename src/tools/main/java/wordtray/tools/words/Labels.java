package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One of the project's own lists of words: words between spaces or line ends, and # comments. */
final class Labels {

    private Labels() {}

    static Set<String> read(String name) throws IOException {
        try (InputStream in = requireNonNull(Labels.class.getResourceAsStream(name + ".txt"), name)) {
            return Pattern.compile("\\s+")
                    .splitAsStream(new String(in.readAllBytes(), UTF_8).replaceAll("#.*", ""))
                    .filter(word -> !word.isEmpty())
                    .collect(Collectors.toSet());
        }
    }
}
