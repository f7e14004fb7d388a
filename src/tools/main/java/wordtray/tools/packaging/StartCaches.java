package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The ahead-of-time cache of each launcher: the classes that a typical run needs, already loaded and linked. A cache
 * is good only with the runtime and the module options that made it. Without one, a launcher just starts more slowly.
 */
record StartCaches(Path runtime, Path scratch) {

    void build(Path folder) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        record(
                folder.resolve("window.aot"),
                "--enable-native-access=javafx.graphics,org.xerial.sqlitejdbc",
                "-Dglass.platform=Headless",
                "-Dprism.order=sw",
                "--module",
                "wordtray.app/wordtray.app.TrainingRun");
        record(
                folder.resolve("terminal.aot"),
                "--enable-native-access=wordtray.cli,org.xerial.sqlitejdbc",
                "--module",
                "wordtray.cli/wordtray.cli.Launcher",
                "solve",
                "QE/EN",
                "--rules",
                "house");
    }

    /** Machine code is left out of the cache, because it would be for the processor of the machine that builds. */
    private void record(Path cache, String... program) throws IOException, InterruptedException {
        FileUtils.deleteDirectory(scratch.toFile());
        Stream<String> java = Stream.of(
                runtime.resolve("bin/java").toString(),
                "-XX:AOTCacheOutput=" + cache,
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTAdapterCaching",
                "-Xlog:disable");
        Tool.run(Stream.concat(java, Stream.of(program)).toList(), Map.of("WORDTRAY_HOME", scratch.toString()));
        // The game logs a fault and carries on, but a runtime in which a screen cannot open must not be shipped.
        Path log = scratch.resolve("wordtray.log");
        if (Files.exists(log)) {
            throw new IOException("The game failed in its own runtime:\n" + Files.readString(log));
        }
    }
}
