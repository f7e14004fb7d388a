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
    HELP,
    WELCOME,
    ABOUT
}
