package wordtray.lexicon.input;

/** Something that a player should know about a file that was read. */
public sealed interface Remark {
    record FoundInFolder(String file) implements Remark {}

    record TookWords(String file, int words) implements Remark {}

    record TookDice(String file, int dice, int side) implements Remark {}

    record WrongCount(String file, long stated, long found) implements Remark {}

    record SkippedTitle(String file, String title) implements Remark {}

    record SkippedEntries(String file, int entries, String example) implements Remark {}

    record IgnoredColumns(String file, int lines) implements Remark {}
}
