package wordtray.tools.packaging;

/** A system that the game is packaged for. Each is built on its own kind of machine. */
enum Target {
    LINUX("linux", "lib", ".so"),
    WINDOWS("windows", "bin", ".dll"),
    MACOS("macos", "lib", ".dylib");

    /** Its folder under {@code jpackage}. */
    final String folder;

    /** Where a Java runtime keeps its native libraries. */
    final String libraries;

    final String librarySuffix;

    Target(String folder, String libraries, String librarySuffix) {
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
