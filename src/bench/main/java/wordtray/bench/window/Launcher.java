package wordtray.bench.window;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the game's image on a data folder that it may play in, with the software renderer. */
record Launcher(Desktop desktop, Path image, Path scratch) {

    /** Waits until the window is painted and at rest. */
    Running open(String javaOptions, String... arguments) {
        Running game = start(javaOptions, arguments);
        desktop.timeUntil(() -> {}, desktop::isPainted);
        desktop.pause(3000);
        return game;
    }

    Running start(String javaOptions, String... arguments) {
        return Running.start(
                Stream.concat(Stream.of(image.resolve("bin/wordtray").toString()), Stream.of(arguments))
                        .toList(),
                Map.of("WORDTRAY_HOME", scratch.toString(), "JAVA_TOOL_OPTIONS", "-Dprism.order=sw " + javaOptions));
    }
}
