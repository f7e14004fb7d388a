package wordtray.tools.packaging;

/** A system that the game is packaged for. Each is built on its own kind of machine. */
enum Target {
    LINUX("linux", "lib", ".so", "Linux"),
    WINDOWS("windows", "bin", ".dll", "Windows"),
    MACOS("macos", "lib", ".dylib", "Mac");

    /** Its folder under {@code jpackage}. */
    final String folder;

    /** Where a Java runtime keeps its native libraries. */
    final String libraries;

    final String librarySuffix;

    final String sqliteName;

    Target(String folder, String libraries, String librarySuffix, String sqliteName) {
        this.sqliteName = sqliteName;
        this.folder = folder;
        this.libraries = libraries;
        this.librarySuffix = librarySuffix;
    }

    static Target of(String osName) {
        if (osName.startsWith("Windows")) {
            return WINDOWS;
        }
        return osName.startsWith("Mac") ? MACOS : LINUX;
    }
}
