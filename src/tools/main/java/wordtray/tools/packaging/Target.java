package wordtray.tools.packaging;

/** A system that the game is packaged for. Each is built on its own kind of machine. */
enum Target {
    LINUX("linux", "wordtray", "lib", "lib", ".so", "Linux"),
    WINDOWS("windows", "Wordtray", "bin", "bin/javafx", ".dll", "Windows"),
    MACOS("macos", "Wordtray.app", "lib", "lib", ".dylib", "Mac");

    /** Its folder under {@code jpackage}. */
    final String folder;

    /** The folder that jpackage makes the image in. */
    final String image;

    /** Where a Java runtime keeps its native libraries. */
    final String libraries;

    /** Where JavaFX looks for its own. Failing that, it takes any that it finds along the PATH. */
    final String javaFxLibraries;

    final String librarySuffix;

    /** What SQLite's driver calls it. */
    final String sqliteName;

    Target(
            String folder,
            String image,
            String libraries,
            String javaFxLibraries,
            String librarySuffix,
            String sqliteName) {
        this.folder = folder;
        this.image = image;
        this.libraries = libraries;
        this.javaFxLibraries = javaFxLibraries;
        this.librarySuffix = librarySuffix;
        this.sqliteName = sqliteName;
    }

    static Target of(String osName) {
        if (osName.startsWith("Windows")) {
            return WINDOWS;
        }
        return osName.startsWith("Mac") ? MACOS : LINUX;
    }
}
