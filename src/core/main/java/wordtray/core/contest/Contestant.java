package wordtray.core.contest;

/** Who a list of words belongs to. */
public sealed interface Contestant {
    /** The player whose round it is. */
    record You() implements Contestant {}

    /** Someone who gave a name, though a challenger's may be empty. */
    record Person(String name) implements Contestant {}

    /** Someone at a party who gave no name. They are numbered from 1. */
    record Unnamed(int number) implements Contestant {}

    /** A computer rival. Those of one strength are numbered from 1. */
    record Computer(Strength strength, int number) implements Contestant {}

    /** The two sides when everyone plays against the board. */
    enum Side implements Contestant {
        TEAM,
        BOARD
    }
}
