package wordtray.lexicon.input;

/** Where a problem was found. */
public sealed interface Location {
    record File(String name) implements Location {}

    record Line(String file, long number) implements Location {}

    record BoardText(String text) implements Location {}
}
