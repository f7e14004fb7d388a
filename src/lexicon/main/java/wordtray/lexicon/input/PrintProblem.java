package wordtray.lexicon.input;

/** Why some text cannot be printed. */
public sealed interface PrintProblem extends Problem {
    /** The font lacks a character of the text. */
    record NoGlyph(String character, String text) implements PrintProblem {}

    record LongTitle(int limit) implements PrintProblem {}
}
