package wordtray.lexicon.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    private static final int WORDS_PER_REPORT = 10_000;

    private final Folding folding;
    private final Consumer<Remark> warnings;
    private final int maxWords;

    /** The warnings get one remark for each kind of thing that was passed over or looks wrong. */
    public WordListReader(Folding folding, Consumer<Remark> warnings) {
        this(folding, warnings, MAX_WORDS);
    }

    WordListReader(Folding folding, Consumer<Remark> warnings, int maxWords) {
        this.folding = folding;
        this.warnings = warnings;
        this.maxWords = maxWords;
    }

    public Dictionary read(Path file) {
        try {
            return read(file.toString(), text(file), Progress.UNWATCHED);
        } catch (OutOfMemoryError _) {
            throw new InputException(new ListProblem.OutOfMemory()).at(new Location.File(file.toString()));
        }
    }

    /** The source is what messages call the text. */
    Dictionary read(String source, String text, Progress progress) {
        return Dictionary.ofSpellings(folding, new Reading(source, progress).words(text));
    }

    static String text(Path file) {
        return TextFile.read(file, MAX_MEGABYTES);
    }

    /** Capitals say nothing about a spelling, since many lists are all in them, but accents on small letters do. */
    private static boolean showsSpelling(String entry) {
        return entry.chars().anyMatch(letter -> letter > '~') && entry.chars().anyMatch(Character::isLowerCase);
    }

    private static Stream<ListLine> lines(String text) {
        return text.lines().map(ListLine::of).filter(line -> !line.isEmpty());
    }

    private final class Reading {
        private final String file;
        private final Progress progress;
        private final List<Word> words = new ArrayList<>();
        private final List<Remark> notes = new ArrayList<>();
        private OptionalLong statedCount = OptionalLong.empty();
        private int skipped;
        private String firstSkipped = "";
        private int linesWithColumns;

        private long length;
        private long lengthTaken;

        Reading(String file, Progress progress) {
            this.file = file;
            this.progress = progress;
        }

        List<Word> words(String text) {
            length = text.length();
            int heading = readHeading(text);
            if (lines(text).skip(heading + 1L).findAny().isEmpty() && notes.isEmpty()) {
                lines(text).skip(heading).forEach(line -> take(line.allEntries()));
            } else {
                lines(text).skip(heading).forEach(line -> {
                    linesWithColumns += line.hasTextColumns() ? 1 : 0;
                    take(line.entries());
                });
            }
            if (words.isEmpty()) {
                throw new InputException(new ListProblem.NoWords()).at(new Location.File(file));
            }
            warn();
            return words;
        }

        /** Passes over a count and a title, in either order, and gives the number of lines that they take. */
        private int readHeading(String text) {
            int taken = 0;
            for (ListLine line : lines(text).limit(2).toList()) {
                if (statedCount.isEmpty() && line.count().isPresent()) {
                    statedCount = line.count();
                } else if (notes.isEmpty() && isTitle(line, lines(text).skip(taken + 1L))) {
                    notes.add(new Remark.SkippedTitle(file, line.first() + line.rest()));
                } else {
                    break;
                }
                taken++;
            }
            return taken;
        }

        /** Several words above a list of one word a line; or column names, such as "word,count", above numbers. */
        private boolean isTitle(ListLine line, Stream<ListLine> below) {
            boolean severalWords = line.entries().countTokens() > 1;
            Predicate<ListLine> fits =
                    severalWords ? other -> other.entries().countTokens() <= 1 : ListLine::hasNumberColumns;
            Iterator<ListLine> others = below.iterator();
            boolean title = (severalWords || line.hasTextColumns()) && others.hasNext();
            while (title && others.hasNext()) {
                title = fits.test(others.next());
            }
            return title;
        }

        private void take(StringTokenizer entries) {
            while (entries.hasMoreTokens()) {
                if (words.size() + skipped == maxWords) {
                    throw new InputException(new ListProblem.TooManyWords(maxWords)).at(new Location.File(file));
                }
                String entry = entries.nextToken();
                lengthTaken += entry.length() + 1;
                if (words.size() % WORDS_PER_REPORT == 0) {
                    progress.reach(Math.min(1, (double) lengthTaken / length));
                }
                String folded = folding.fold(entry);
                if (Folding.isSpellable(folded)) {
                    words.add(Word.everyday(showsSpelling(entry) ? entry : folded));
                } else if (skipped++ == 0) {
                    firstSkipped = entry;
                }
            }
        }

        private void warn() {
            notes.forEach(warnings);
            long entries = (long) words.size() + skipped;
            if (statedCount.orElse(entries) != entries) {
                warnings.accept(new Remark.WrongCount(file, statedCount.getAsLong(), entries));
            }
            if (skipped > 0) {
                warnings.accept(new Remark.SkippedEntries(file, skipped, firstSkipped));
            }
            if (linesWithColumns > 0) {
                warnings.accept(new Remark.IgnoredColumns(file, linesWithColumns));
            }
        }
    }
}
