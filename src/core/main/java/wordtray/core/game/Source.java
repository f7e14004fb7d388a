package wordtray.core.game;

/**
 * Where a game's words or dice came from.
 *
 * @param id the same for two sources that may be ranked together: a built-in name, or a digest of a file's content
 * @param name what the player knows it as
 */
public record Source(String id, String name) {

    private static final String FILE = "file:";

    public boolean isFile() {
        return id.startsWith(FILE);
    }

    /** A player's file, known by what it holds, so that renaming it changes nothing and editing it does. */
    public static Source ofFile(String name, String digest) {
        return new Source(FILE + digest, name);
    }
}
