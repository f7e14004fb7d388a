package wordtray.app.settings;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wordtray.service.settings.Setting;
import wordtray.service.settings.SettingsService;

/** What has been typed and not yet used. It is kept as settings are, so it outlasts its screen and the window. */
public final class Drafts {
    /** The letters of a board to solve. */
    public static final Setting<String> BOARD = Setting.text("draft-board").perPlayer();

    /** A friend's code. */
    public static final Setting<String> CODE = Setting.text("draft-code").perPlayer();

    /** A word list to import. */
    public static final Setting<String> LIST = Setting.text("draft-list").perPlayer();

    public static final Setting<String> LIST_NAME =
            Setting.text("draft-list-name").perPlayer();

    /** The title that some pages were offered, a line end, and the title that was typed in its place. */
    public static final Setting<String> TITLE = Setting.text("draft-title");

    private Drafts() {}

    /** A property that starts on a draft, and keeps it up to date. */
    public static StringProperty text(SettingsService settings, Setting<String> draft) {
        return text(settings, draft, "");
    }

    /** A property that starts on a draft, or on some usual text if there is none, and keeps the draft up to date. */
    public static StringProperty text(SettingsService settings, Setting<String> draft, String usual) {
        String kept = settings.get(draft);
        StringProperty text = new SimpleStringProperty(kept.isEmpty() ? usual : kept);
        text.subscribe((_, typed) -> settings.set(draft, typed));
        return text;
    }
}
