package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The image in one file, for a player who may not install. A Mac needs none, since a disk image is already that. */
record PortableArchive(Target target, String version, String architecture) {

    void build(Path images, Path folder) throws IOException, InterruptedException {
        String name = folder.resolve(String.join("-", target.image, version, target.folder, architecture))
                .toString();
        String from = images.toString();
        switch (target) {
            case LINUX ->
                Tool.run(
                        List.of("tar", "-czf", name + ".tar.gz", "--owner=0", "--group=0", "-C", from, target.image),
                        Map.of());
            // A jar with no manifest is a plain zip.
            case WINDOWS -> Tool.jdk("jar", List.of("-cMf", name + ".zip", "-C", from, target.image), Map.of());
            case MACOS -> {}
        }
    }
}
