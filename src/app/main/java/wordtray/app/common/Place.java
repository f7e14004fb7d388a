package wordtray.app.common;

/** A screen that needs no round. */
public enum Place {
    HOME,
    MODES,
    DAILY,
    SCORES,
    HISTORY,
    STATISTICS,
    SETTINGS,
    HELP,
    WELCOME,
    ABOUT
}
