package wordtray.tools.packaging;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The arguments of the two jpackage runs: one makes the image, and one wraps it. What never changes is in the files
 * under {@code jpackage}.
 */
record Jpackage(Target target, String version, Signing signing) {
    static final Path RUNTIME = Path.of("target", "runtime");
    static final Path CACHES = Path.of("target", "caches");
    static final Path IMAGES = Path.of("target", "image");
    static final Path INSTALLERS = Path.of("target", "installer");

    Path image() {
        return IMAGES.resolve(target.image);
    }

    List<String> imageArguments() {
        List<String> arguments = shared();
        arguments.addAll(List.of("@jpackage/image.options", options("image")));
        arguments.addAll(List.of("--runtime-image", RUNTIME.toString(), "--dest", IMAGES.toString()));
        arguments.addAll(List.of("--input", CACHES.toString()));
        arguments.addAll(signing.jpackageArguments());
        return arguments;
    }

    List<String> installerArguments() {
        List<String> arguments = shared();
        arguments.addAll(
                List.of(options("installer"), "--app-image", image().toString(), "--dest", INSTALLERS.toString()));
        return arguments;
    }

    private List<String> shared() {
        return new ArrayList<>(List.of("@jpackage/common.options", options("common"), "--app-version", version));
    }

    private String options(String name) {
        return "@jpackage/" + target.folder + "/" + name + ".options";
    }
}
