package wordtray.app.navigation;

/** A screen that needs no round. */
public enum Destination {
    HOME,
    /** More ways to play, on the page that was last chosen. */
    MODES,
    GAME,
    DAILY,
    SCORES,
    HISTORY,
    STATISTICS,
    SETTINGS,
    /** A word list, to be looked over before it is used. */
    IMPORT,
    HELP,
    WELCOME,
    ABOUT
}
