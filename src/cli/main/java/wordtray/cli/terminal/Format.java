package wordtray.cli.terminal;

/** How a command prints a list. */
public enum Format {
    TABLE,
    CSV,
    JSON
}
