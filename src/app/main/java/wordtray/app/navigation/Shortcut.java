package wordtray.app.navigation;

import javafx.scene.input.KeyCombination;

/**
 * Every key combination, in the order that Help lists them. The shortcut key is Command on macOS, and Ctrl elsewhere.
 */
public enum Shortcut {
    NEW_ROUND("Shortcut+N"),
    DAILY("Shortcut+D"),
    PRACTICE("Shortcut+T"),
    GAMES("Shortcut+G"),
    ROTATE("Shortcut+R"),
    PAUSE("Shortcut+P"),
    FINISH("Shortcut+E"),
    HINT("Shortcut+I"),
    FILTER("Shortcut+F"),
    CONFIRM("Shortcut+Enter"),
    UNDO("Shortcut+Z"),
    HOME("Shortcut+1"),
    PROGRESS("Shortcut+2"),
    HISTORY("Shortcut+3"),
    SETTINGS("Shortcut+Comma"),
    MUTE("Shortcut+Shift+M"),
    FULL_SCREEN(onMac() ? "Ctrl+Shortcut+F" : "F11"),
    HELP("F1");

    private final String keys;

    Shortcut(String keys) {
        this.keys = keys;
    }

    public static boolean onMac() {
        return System.getProperty("os.name", "").startsWith("Mac");
    }

    public KeyCombination keys() {
        return KeyCombination.valueOf(keys);
    }
}
