package wordtray.app.navigation;

/** A screen that needs no round. */
public enum Destination {
    HOME,
    GAMES,
    DAILY,
    TRAIL,
    TOGETHER,
    RIVALS,
    SOLVE,
    PROGRESS,
    HISTORY,
    /** The sets of boards for a class. */
    SETS,
    SETTINGS,
    PLAYERS,
    /** A word list, to be looked over before it is used. */
    IMPORT,
    HELP,
    WELCOME,
    ABOUT
}
