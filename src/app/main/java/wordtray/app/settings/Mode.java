package wordtray.app.settings;

/** The pages of More ways to play. */
public enum Mode {
    GAME,
    UNTIMED,
    RIVALS,
    DAILY,
    CODE,
    TABLE,
    SOLVE
}
