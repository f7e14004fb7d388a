package wordtray.lexicon.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.Digest;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.NameProblem;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.input.Remark;

/**
 * The copies of a player's word lists and dice. Each is a folder that holds the text and the name, and appears whole or
 * not at all. Every problem is an {@link InputException}.
 *
 * @param parent gives the data folder
 */
public record Imports(Supplier<Path> parent) {
    private static final String NAME = "name.txt";
    private static final String TEXT = "copy.txt";
    private static final String LETTERS = "letters.txt";
    private static final int LONGEST_NAME = 40;

    /** What was copied, and what was taken and skipped. */
    public record Receipt(Import copy, List<Remark> summary) {}

    /** A copy that has been removed, with the contents of its files by their names. */
    public record Removed(Import copy, Map<String, byte[]> files) {}

    @FunctionalInterface
    private interface Work<T> {
        T run() throws IOException;
    }

    /** In the order of their names. */
    public List<Import> all() {
        return attempt(() -> {
            List<Import> all = new ArrayList<>();
            for (Import.Kind kind : Import.Kind.values()) {
                for (String id : requireNonNullElse(kindFolder(kind).toFile().list(), new String[0])) {
                    Path name = kindFolder(kind).resolve(id).resolve(NAME);
                    if (Files.exists(name)) {
                        all.add(new Import(kind, id, readName(name).orElse(id)));
                    }
                }
            }
            all.sort(Comparator.comparing(Import::name, String.CASE_INSENSITIVE_ORDER));
            return all;
        });
    }

    /** Copies a list with the rule that its letters are folded by. The same list is never copied twice. */
    public Import addWords(ListDraft list, String name) {
        String letters = Foldings.format(list.dictionary().folding());
        Import copy = new Import(Import.Kind.WORDS, Digest.of(Stream.of(list.text(), letters)), checked(name));
        return store(copy, Map.of(TEXT, list.text().getBytes(UTF_8), LETTERS, letters.getBytes(UTF_8)));
    }

    /** Reads a file through, and copies it only if it is good. The same text is never copied twice. */
    public Receipt addDice(Path file, Folding folding) {
        String source = String.valueOf(file.getFileName());
        String text = DiceReader.text(file);
        List<Remark> summary = new ArrayList<>();
        List<DiceSet> sets =
                new DiceReader(folding, summary::add).read(source, text).sets();
        if (sets.size() == 1) {
            summary.addFirst(new Remark.TookDice(
                    source, sets.getFirst().dice().size(), sets.getFirst().side()));
        }
        String id = Digest.of(Stream.of(text));
        Import copy = all().stream()
                .filter(old -> old.kind() == Import.Kind.DICE && old.id().equals(id))
                .findFirst()
                .orElseGet(() -> new Import(Import.Kind.DICE, id, nameOf(file)));
        return new Receipt(store(copy, Map.of(TEXT, text.getBytes(UTF_8))), summary);
    }

    public Import rename(Import copy, String name) {
        Import renamed = new Import(copy.kind(), copy.id(), checked(name));
        return attempt(() -> {
            WholeFile.replace(
                    folder(copy).resolve(NAME), out -> out.write(renamed.name().getBytes(UTF_8)));
            return renamed;
        });
    }

    public Removed remove(Import copy) {
        return attempt(() -> {
            Map<String, byte[]> files = contents(copy);
            for (String file : List.of(NAME, TEXT, LETTERS)) {
                Files.deleteIfExists(folder(copy).resolve(file));
            }
            WholeFile.deleteDrafts(folder(copy));
            folder(copy).toFile().delete();
            return new Removed(copy, files);
        });
    }

    public void putBack(Removed removed) {
        store(removed.copy(), removed.files());
    }

    /** Adds the copies of another folder that this one lacks, and gives their number. */
    public int addMissingOf(Imports other) {
        List<Import> missing = other.all().stream()
                .filter(copy -> !Files.exists(folder(copy).resolve(NAME)))
                .toList();
        missing.forEach(copy -> store(copy, attempt(() -> other.contents(copy))));
        return missing.size();
    }

    /** A copy that does not say how its letters fold goes by the language's rule. */
    public Dictionary words(Import copy, Folding ofLanguage) {
        return attempt(() -> {
            String text = WordListReader.text(text(copy));
            Path letters = folder(copy).resolve(LETTERS);
            Folding folding = Files.exists(letters)
                    ? Foldings.parse(Files.readString(letters))
                    : Foldings.forList(text, ofLanguage);
            return ListDraft.read(copy.name(), text, folding, Progress.UNWATCHED)
                    .dictionary();
        });
    }

    public DiceFile dice(Import copy, Folding folding) {
        return new DiceReader(folding, _ -> {}).read(copy.name(), DiceReader.text(text(copy)));
    }

    /** The files of a copy by their names, but for the one with its own name. */
    private Map<String, byte[]> contents(Import copy) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String file : List.of(TEXT, LETTERS)) {
            if (Files.exists(folder(copy).resolve(file))) {
                files.put(file, Files.readAllBytes(folder(copy).resolve(file)));
            }
        }
        return files;
    }

    private static String checked(String name) {
        String text = new PlayerName(name).text();
        if (text.isEmpty()) {
            throw new InputException(new NameProblem.ListUnnamed());
        }
        return text;
    }

    /** Each file is replaced whole. The name is written last, since it is what makes a copy count. */
    private Import store(Import copy, Map<String, byte[]> files) {
        return attempt(() -> {
            WholeFile.deleteDrafts(parent.get());
            Files.createDirectories(folder(copy));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                WholeFile.replace(folder(copy).resolve(file.getKey()), out -> out.write(file.getValue()));
            }
            return rename(copy, copy.name());
        });
    }

    /** Nothing if the file is damaged. The copy is still good, and can be given a name again. */
    private static Optional<String> readName(Path file) {
        try {
            return Optional.of(checked(Files.readString(file)));
        } catch (IOException | InputException _) {
            return Optional.empty();
        }
    }

    /** A name for the copy of a file. */
    public static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName())
                .replaceFirst("(?<=.)\\.\\w{1,4}$", "")
                .replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?")
                .strip();
        return name.isEmpty()
                ? "?"
                : name.substring(0, name.offsetByCodePoints(0, Math.min(LONGEST_NAME, RuleSet.lengthOf(name))));
    }

    private Path kindFolder(Import.Kind kind) {
        return parent.get().resolve(kind.name().toLowerCase(Locale.ROOT));
    }

    private Path folder(Import copy) {
        return kindFolder(copy.kind()).resolve(copy.id());
    }

    private Path text(Import copy) {
        return folder(copy).resolve(TEXT);
    }

    private static <T> T attempt(Work<T> work) {
        try {
            return work.run();
        } catch (IOException failure) {
            throw new InputException(new FileProblem.ImportsUnusable(failure));
        } catch (InvalidPathException failure) {
            throw new InputException(new FileProblem.ImportsUnusable(new IOException(failure.getReason(), failure)));
        }
    }
}
