package wordtray.tools.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The project's own lists, which are resources of the tools. A line that starts with # is a comment. */
public final class Labels {

    private Labels() {}

    public static List<String> lines(Class<?> beside, String file) throws IOException {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        }
    }

    /** The words of a list, which has spaces or line ends between them. A language has only the lists that it needs. */
    static Set<String> read(String name) throws IOException {
        return Labels.class.getResource(name + ".txt") == null
                ? Set.of()
                : lines(Labels.class, name + ".txt").stream()
                        .map(String::strip)
                        .flatMap(Pattern.compile("\\s+")::splitAsStream)
                        .collect(Collectors.toSet());
    }
}
