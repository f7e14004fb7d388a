package wordtray.lexicon.input;

import java.io.IOException;

/** Why a file cannot be read as text. */
public sealed interface FileProblem extends Problem {
    record Missing() implements FileProblem {}

    record Folder() implements FileProblem {}

    record Denied() implements FileProblem {}

    record Unreadable(IOException cause) implements FileProblem {}

    record Unwritable(IOException cause) implements FileProblem {}

    /** A document or a spreadsheet in its program's own format. */
    record Office() implements FileProblem {}

    record Empty() implements FileProblem {}

    record TooLarge(int megabytes) implements FileProblem {}

    record LongEntry(int limit) implements FileProblem {}

    /** One letter has more accents or other combining marks than any script needs. */
    record ManyMarks(int limit) implements FileProblem {}

    record NotText() implements FileProblem {}

    /** It is text, but that of a formatted document or of a program's data. */
    record Markup(String format) implements FileProblem {}

    /** The copies of the player's lists cannot be read or written. */
    record ImportsUnusable(IOException cause) implements FileProblem {}
}
