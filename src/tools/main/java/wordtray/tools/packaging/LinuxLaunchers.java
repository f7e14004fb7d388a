package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Puts a short script in place of each launcher of a Linux image. At every start, jpackage's own asks rpm and dpkg
 * which package it belongs to, and that makes a short command take half as long again.
 */
final class LinuxLaunchers {
    private static final List<String> NAMES = List.of("wordtray", "wordtray-cli");

    private LinuxLaunchers() {}

    static void replace(Path image) throws IOException {
        for (String name : NAMES) {
            // A copy of the small java program gives the process the launcher's name.
            Path java = image.resolve("lib/runtime/bin/java");
            Files.copy(java, java.resolveSibling(name), StandardCopyOption.COPY_ATTRIBUTES);
            Files.writeString(
                    image.resolve("bin/" + name),
                    script(name, Files.readAllLines(image.resolve("lib/app/" + name + ".cfg"))));
        }
    }

    /** Takes the lines that jpackage wrote for its own launcher, so the options are stated once for every system. */
    static String script(String name, List<String> configuration) {
        return """
                #!/bin/sh
                APPDIR=$(readlink -f "$0")
                APPDIR=${APPDIR%%/bin/*}/lib/app
                exec "$APPDIR/../runtime/bin/%s" %s --module %s "$@"
                """.formatted(name, values("java-options=", configuration), values("app.mainmodule=", configuration));
    }

    private static String values(String key, List<String> configuration) {
        return configuration.stream()
                .filter(line -> line.startsWith(key))
                .map(line -> '"' + line.substring(key.length()) + '"')
                .collect(Collectors.joining(" "));
    }
}
