package wordtray.app.common;

import java.util.ResourceBundle;
import wordtray.data.text.Texts;

/** The text that players read in the window. */
public final class Messages {
    private static final Texts TEXTS = new Texts(ResourceBundle.getBundle("wordtray.app.common.messages"));

    private Messages() {}

    public static String say(String key, Object... arguments) {
        return TEXTS.get(key, arguments);
    }

    static ResourceBundle bundle() {
        return TEXTS.bundle();
    }
}
