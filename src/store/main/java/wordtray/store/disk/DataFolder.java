package wordtray.store.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where the player's data lives.
 *
 * @param name kept as text, because a name that the system cannot encode is only a problem once it is used
 */
public record DataFolder(String name) {

    public static DataFolder ofThisMachine() {
        return of(System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", ""));
    }

    static DataFolder of(Map<String, String> environment, String osName, String userHome) {
        Function<String, Optional<String>> variable =
                key -> Optional.ofNullable(environment.get(key)).filter(value -> !value.isBlank());
        String home = variable.apply("HOME").orElse(userHome);
        String usual;
        if (osName.startsWith("Windows")) {
            usual = variable.apply("APPDATA").orElse(userHome + "\\AppData\\Roaming") + "\\Wordtray";
        } else if (osName.startsWith("Mac")) {
            usual = home + "/Library/Application Support/Wordtray";
        } else {
            usual = variable.apply("XDG_DATA_HOME")
                            .filter(path -> path.startsWith("/"))
                            .orElse(home + "/.local/share") + "/wordtray";
        }
        return new DataFolder(variable.apply("WORDTRAY_HOME").orElse(usual));
    }

    public Path database() {
        return file("wordtray.db");
    }

    public Path file(String file) {
        return Path.of(name, file).toAbsolutePath();
    }

    public void create() throws IOException {
        Files.createDirectories(Path.of(name));
    }
}
