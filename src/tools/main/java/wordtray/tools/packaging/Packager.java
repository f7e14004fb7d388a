package wordtray.tools.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Builds the application image. Run it from the project's root, with the game's jars on its class path. */
public final class Packager {
    private static final Path RUNTIME = Path.of("target", "runtime");
    private static final Path IMAGE = Path.of("target", "image");

    private Packager() {}

    /** Takes what to build, and the version. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Target target = Target.of(System.getProperty("os.name", ""));
        List<Path> jars = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path", ""))
                .filter(entry -> entry.endsWith(".jar"))
                .map(Path::of)
                .toList();
        FileUtils.deleteDirectory(RUNTIME.toFile());
        FileUtils.deleteDirectory(IMAGE.toFile());
        new LinkedRuntime(target, System.getProperty("os.arch", ""), jars).build(RUNTIME);
        Tool.jdk(
                "jpackage",
                List.of(
                        "@jpackage/common.options",
                        "@jpackage/image.options",
                        "--app-version",
                        arguments[1],
                        "--runtime-image",
                        RUNTIME.toString(),
                        "--dest",
                        IMAGE.toString()));
    }
}
