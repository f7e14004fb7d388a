package wordtray.tools.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Builds the image and the installer. Run it from the project's root, with the game's jars on its class path. */
public final class Packager {
    private final Target target = Target.of(System.getProperty("os.name", ""));
    private final String architecture = System.getProperty("os.arch", "");
    private final Signing signing = new Signing(target, System.getenv());
    private final Jpackage jpackage;

    private Packager(String version) {
        jpackage = new Jpackage(target, version, signing);
    }

    /** Takes {@code image} or {@code installer}, and the version. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Packager packager = new Packager(arguments[1]);
        packager.buildImage();
        if (arguments[0].equals("installer")) {
            packager.buildInstaller();
        }
    }

    private void buildImage() throws IOException, InterruptedException {
        List<Path> jars = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path", ""))
                .filter(entry -> entry.endsWith(".jar"))
                .map(Path::of)
                .toList();
        FileUtils.deleteDirectory(Jpackage.RUNTIME.toFile());
        FileUtils.deleteDirectory(Jpackage.IMAGES.toFile());
        new LinkedRuntime(target, architecture, jars).build(Jpackage.RUNTIME);
        new StartCaches(Jpackage.RUNTIME, Path.of("target", "training")).build(Jpackage.CACHES);
        Tool.jdk("jpackage", jpackage.imageArguments(), Map.of());
        if (target == Target.LINUX) {
            LinuxLaunchers.replace(jpackage.image());
        }
        if (target == Target.WINDOWS) {
            ImageRecord.forgetAddedLaunchers(jpackage.image().resolve("app"));
        }
        sign(jpackage.image());
    }

    private void buildInstaller() throws IOException, InterruptedException {
        FileUtils.deleteDirectory(Jpackage.INSTALLERS.toFile());
        new PortableArchive(target, jpackage.version(), architecture)
                .build(Jpackage.IMAGES, Files.createDirectories(Jpackage.INSTALLERS));
        Path copyright = Files.writeString(
                Path.of("target", "copyright"), DebianCopyright.text(Files.readString(Path.of("LICENSE"))));
        Tool.jdk(
                "jpackage",
                jpackage.installerArguments(),
                Map.of(
                        "WORDTRAY_SOURCE",
                        Path.of("").toAbsolutePath().toString(),
                        "WORDTRAY_COPYRIGHT",
                        copyright.toAbsolutePath().toString(),
                        "DPKG_DEB_COMPRESSOR_TYPE",
                        "xz",
                        "DPKG_DEB_COMPRESSOR_LEVEL",
                        "9"));
        if (target == Target.MACOS) {
            // Each kind of Mac has its own disk image, and jpackage gives both the same name.
            String name = "Wordtray-" + jpackage.version();
            Files.move(
                    Jpackage.INSTALLERS.resolve(name + ".dmg"),
                    Jpackage.INSTALLERS.resolve(name + "-" + architecture + ".dmg"));
        }
        sign(Jpackage.INSTALLERS);
    }

    private void sign(Path folder) throws IOException, InterruptedException {
        for (Path file : signing.filesIn(folder)) {
            // jpackage leaves its launchers read-only.
            file.toFile().setWritable(true);
            for (List<String> command : signing.commands(file)) {
                Tool.run(command, Map.of());
            }
        }
    }
}
