package wordtray.tools.packaging;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The trimmed Java runtime with the game's modules in it.
 *
 * <p>Native libraries are taken out of their jars and put beside the runtime's own. Left inside, they would be
 * unpacked into the player's home folder at run time, and could not be signed.
 *
 * @param architecture as {@code os.arch} names it
 * @param jars the game's jars and all that they need
 */
record LinkedRuntime(Target target, String architecture, List<Path> jars) {

    void build(Path folder) throws IOException, InterruptedException {
        List<String> modules = new ArrayList<>();
        for (Path jar : jars) {
            modules.add(withDescriptor(jar).toString());
        }
        String modulePath = String.join(File.pathSeparator, modules);
        Tool.jdk(
                "jlink",
                List.of("@jpackage/runtime.options", "--module-path", modulePath, "--output", folder.toString()),
                Map.of());
        for (Path jar : jars) {
            boolean javaFx = String.valueOf(jar.getFileName()).startsWith("javafx-");
            unpackLibraries(
                    jar, Files.createDirectories(folder.resolve(javaFx ? target.javaFxLibraries : target.libraries)));
        }
    }

    /** The jar, or a copy of it with the descriptor that {@code jpackage/modules} has for it. */
    private static Path withDescriptor(Path jar) throws IOException, InterruptedException {
        String name = String.valueOf(jar.getFileName());
        Path source = Path.of("jpackage", "modules", name.replaceFirst("-\\d.*", ""), "module-info.java");
        if (!Files.exists(source)) {
            return jar;
        }
        Path folder = Files.createDirectories(Path.of("target", "modules"));
        Path copy = Files.copy(jar, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        String module =
                ModuleFinder.of(jar).findAll().iterator().next().descriptor().name();
        Tool.jdk(
                "javac",
                List.of("--patch-module", module + "=" + jar, "-d", folder.toString(), source.toString()),
                Map.of());
        Tool.jdk(
                "jar",
                List.of("--update", "--file", copy.toString(), "-C", folder.toString(), "module-info.class"),
                Map.of());
        return copy;
    }

    /** Whether an entry of a jar is a native library for this system. */
    boolean isOwnLibrary(String entry) {
        return entry.endsWith(target.librarySuffix) && (!entry.contains("/") || entry.startsWith(sqliteFolder()));
    }

    /** JavaFX has a jar for each system, but SQLite's driver has one jar for them all. */
    private String sqliteFolder() {
        return "org/sqlite/native/" + target.sqliteName + "/" + (architecture.equals("amd64") ? "x86_64" : architecture)
                + "/";
    }

    private void unpackLibraries(Path jar, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (isOwnLibrary(entry.getName())) {
                    Files.copy(
                            zip.getInputStream(entry),
                            folder.resolve(
                                    entry.getName().substring(entry.getName().lastIndexOf('/') + 1)));
                }
            }
        }
    }
}
