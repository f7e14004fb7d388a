package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
import wordtray.lexicon.input.Location;
import wordtray.lexicon.input.Remark;

/** Reads a player's word list. See {@code docs/files.md}. */
public final class WordListReader {
    private static final int MAX_MEGABYTES = 100;
    private static final int MAX_WORDS = 5_000_000;
    private static final Pattern COUNT =
            Pattern.compile("\"?(\\d{1,3}([,. '\u00A0\u202F]\\d{3}){1,3}|\\d{1,12})\"?[\\h,;\"]*");

    private final Function<String, Folding> foldingOfText;
    private final Consumer<Remark> remarks;
    private final int maxWords;

    /** There is one remark for each kind of thing that was passed over or looks wrong. */
    public WordListReader(Folding folding, Consumer<Remark> remarks) {
        this(_ -> folding, remarks, MAX_WORDS);
    }

    WordListReader(Function<String, Folding> foldingOfText, Consumer<Remark> remarks, int maxWords) {
        this.foldingOfText = foldingOfText;
        this.remarks = remarks;
        this.maxWords = maxWords;
    }

    /** A reader to which every accented letter of a list is a letter of its own. */
    public static WordListReader keepingLetters(Consumer<Remark> remarks) {
        return new WordListReader(Foldings::keepingLetters, remarks, MAX_WORDS);
    }

    public Dictionary read(Path file) {
        String text = text(file);
        EntryLimit.check(file.toString(), text);
        return read(file.toString(), text, Progress.UNWATCHED);
    }

    public static String text(Path file) {
        try {
            return TextFile.read(file, MAX_MEGABYTES);
        } catch (OutOfMemoryError _) {
            throw new InputException(new ListProblem.OutOfMemory()).at(new Location.File(file.toString()));
        }
    }

    /** The source is what messages call the text. */
    Dictionary read(String source, String text, Progress progress) {
        try {
            return dictionary(source, text, progress);
        } catch (InputException problem) {
            throw problem.at(new Location.File(source));
        } catch (OutOfMemoryError _) {
            throw new InputException(new ListProblem.OutOfMemory()).at(new Location.File(source));
        }
    }

    private Dictionary dictionary(String source, String text, Progress progress) {
        TextFile.requirePlain(text);
        Folding folding = foldingOfText.apply(text);
        ListEntries entries = new ListEntries(
                folding, maxWords, length -> progress.reach(Math.min(1, (double) length / text.length())));
        ListShape.of(text).read(text, entries);
        if (entries.words().isEmpty()) {
            throw new InputException(new ListProblem.NoWords());
        }
        statedCount(text)
                .filter(stated -> stated != entries.count())
                .ifPresent(stated -> remarks.accept(new Remark.WrongCount(source, stated, entries.count())));
        entries.remarks(source).forEach(remarks);
        Dictionary dictionary = Dictionary.ofSpellings(folding, entries.words());
        merged(source, entries.words(), dictionary).ifPresent(remarks);
        return dictionary;
    }

    /** A count may stand above a title or below it. */
    private static Optional<Long> statedCount(String text) {
        return ListShape.lines(text)
                .limit(2)
                .map(line -> COUNT.matcher(line.text()))
                .filter(Matcher::matches)
                .findFirst()
                .map(count -> Long.valueOf(count.group(1).replaceAll("\\D", "")));
    }

    /** Words that are written with different letters, and that the folding has made one. */
    private static Optional<Remark> merged(String source, List<Word> written, Dictionary dictionary) {
        List<List<String>> merged = written.stream()
                .map(Word::text)
                .filter(text -> text.chars().anyMatch(letter -> letter > '~'))
                .map(dictionary.folding()::fold)
                .distinct()
                .map(word -> dictionary.spellings(word).stream()
                        .map(spelling -> spelling.toLowerCase(Locale.ROOT))
                        .distinct()
                        .toList())
                .filter(spellings -> spellings.size() > 1)
                .toList();
        return merged.stream()
                .findFirst()
                .map(first -> new Remark.MergedWords(source, merged.size(), first.get(0), first.get(1)));
    }
}
