package wordtray.lexicon.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongConsumer;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Remark;

/** The words of a list as they are read, and an account of all that was not taken. */
final class ListEntries {
    private static final int WORDS_PER_REPORT = 10_000;

    private final List<Word> words = new ArrayList<>();
    private final Folding folding;
    private final int maxWords;
    private final LongConsumer lengthRead;

    private long length;
    private int skipped;
    private String firstSkipped = "";
    private int titles;
    private String firstTitle = "";
    private long left;
    private long firstLeftOn;
    private int column;

    /** The consumer is told, now and then, about how many characters have been read. */
    ListEntries(Folding folding, int maxWords, LongConsumer lengthRead) {
        this.folding = folding;
        this.maxWords = maxWords;
        this.lengthRead = lengthRead;
    }

    List<Word> words() {
        return words;
    }

    boolean isEmpty() {
        return count() == 0;
    }

    /** The number of entries, whether or not dice can spell them. */
    int count() {
        return words.size() + skipped;
    }

    /** Text with no letter is numbering or decoration, and is no entry. */
    void add(String written) {
        String entry = Folding.isSpellable(written) ? written : ListText.bare(written);
        if (!TextLine.hasLetter(entry)) {
            return;
        }
        if (count() == maxWords) {
            throw new InputException(new ListProblem.TooManyWords(maxWords));
        }
        length += written.length() + 1;
        if (count() % WORDS_PER_REPORT == 0) {
            lengthRead.accept(length);
        }
        String folded = folding.fold(entry);
        if (Folding.isSpellable(folded)) {
            words.add(Word.everyday(spelling(entry, folded)));
        } else if (skipped++ == 0) {
            firstSkipped = entry;
        }
    }

    void skipTitle(String title) {
        if (titles++ == 0) {
            firstTitle = title;
        }
    }

    /** Notes text that stood beside a word. */
    void leave(long line, String text) {
        length += text.length();
        firstLeftOn = left == 0 ? line : firstLeftOn;
        left += ListText.pieces(text).filter(TextLine::hasLetter).count();
    }

    /** The words came from one column of a table, counted from 1. */
    void sayColumn(int taken) {
        column = taken;
    }

    /** One remark for each kind of thing that was not taken. */
    List<Remark> remarks(String file) {
        List<Remark> remarks = new ArrayList<>();
        if (titles > 0) {
            remarks.add(new Remark.SkippedTitles(file, titles, firstTitle));
        }
        if (left > 0) {
            remarks.add(
                    column > 0
                            ? new Remark.TookColumn(file, column, left, firstLeftOn)
                            : new Remark.TookLeadingWords(file, left, firstLeftOn));
        }
        if (skipped > 0) {
            remarks.add(new Remark.SkippedEntries(file, skipped, firstSkipped));
        }
        return remarks;
    }

    /** Capitals say nothing about a spelling, since many lists are all in them, but accents do. */
    private String spelling(String entry, String folded) {
        if (entry.equalsIgnoreCase(folded)) {
            return entry.chars().anyMatch(letter -> letter > '~')
                            && entry.chars().anyMatch(Character::isLowerCase)
                    ? entry
                    : folded;
        }
        String small = entry.toLowerCase(Locale.ROOT);
        return entry.chars().anyMatch(Character::isLowerCase)
                        || !folding.fold(small).equals(folded)
                ? entry
                : small;
    }
}
