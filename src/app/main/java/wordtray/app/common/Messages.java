package wordtray.app.common;

import java.util.ResourceBundle;
import wordtray.core.round.Scorecard;
import wordtray.data.game.GameKind;
import wordtray.data.text.Texts;

/** The text that players read in the window. */
public final class Messages {
    private static final Texts TEXTS = new Texts(ResourceBundle.getBundle("wordtray.app.common.messages"));

    private Messages() {}

    public static String say(String key, Object... arguments) {
        return TEXTS.get(key, arguments);
    }

    /** How many of the everyday words have been found. Where there are no tiers, they are just words. */
    public static String progress(GameKind kind, Scorecard card) {
        return say(kind.hasTiers() ? "progress" : "progress.plain", card.everydayFound(), card.everydayPossible());
    }

    static ResourceBundle bundle() {
        return TEXTS.bundle();
    }
}
