package wordtray.cli.terminal;

import java.util.ResourceBundle;
import wordtray.data.text.Texts;

/** The text that players read in the terminal. */
public final class Messages {
    private static final Texts TEXTS = new Texts(ResourceBundle.getBundle("wordtray.cli.terminal.messages"));

    private Messages() {}

    public static String say(String key, Object... arguments) {
        return TEXTS.get(key, arguments);
    }
}
