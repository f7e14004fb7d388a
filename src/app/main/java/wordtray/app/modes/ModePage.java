package wordtray.app.modes;

import wordtray.service.settings.Setting;

/** The pages of More ways to play. */
public enum ModePage {
    GAME,
    UNTIMED,
    RIVALS,
    DAILY,
    CODE,
    TABLE,
    SOLVE;

    /** The page that was last chosen. */
    public static final Setting<ModePage> SETTING = Setting.oneOf("mode", GAME);
}
