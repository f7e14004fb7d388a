package wordtray.lexicon.input;

/** Something that a player should know about a file that was read. */
public sealed interface Remark {
    record FoundInFolder(String file) implements Remark {}

    record TookDice(String file, int dice, int side) implements Remark {}

    record WrongCount(String file, long stated, long found) implements Remark {}

    record SkippedTitles(String file, int titles, String first) implements Remark {}

    record SkippedEntries(String file, int entries, String example) implements Remark {}

    /** The column counts from 1, and the line is the first on which words were left. */
    record TookColumn(String file, int column, long wordsLeft, long line) implements Remark {}

    record TookLeadingWords(String file, long wordsLeft, long line) implements Remark {}

    record MergedWords(String file, int words, String one, String other) implements Remark {}

    record TookTwoSets(String file) implements Remark {}

    record SkippedBoardTitle(String title) implements Remark {}

    /** A board has one row more than a square, and nothing shows whether that is a title. */
    record TookFirstRow(String row, int rows, int columns) implements Remark {}
}
