package wordtray.lexicon.files;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordtray.core.dice.DiceSet;
import wordtray.core.game.Digest;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.lexicon.input.FileProblem;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.ListProblem;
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
    private static final int LONGEST_NAME = 40;

    /** What was copied, and what was taken and skipped. */
    public record Receipt(Import copy, List<Remark> summary) {}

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
                        all.add(new Import(kind, id, Files.readString(name)));
                    }
                }
            }
            all.sort(Comparator.comparing(Import::name, String.CASE_INSENSITIVE_ORDER));
            return all;
        });
    }

    /** Reads a file through, and copies it only if it is good. The same text is never copied twice. */
    public Receipt add(Import.Kind kind, Path file, Folding folding, Progress progress) {
        String source = String.valueOf(file.getFileName());
        List<Remark> summary = new ArrayList<>();
        String text = attempt(() -> kind == Import.Kind.WORDS ? WordListReader.text(file) : DiceReader.text(file));
        if (kind == Import.Kind.WORDS) {
            int words = attempt(() -> reader(text, folding, summary::add)
                    .read(source, text, progress)
                    .size());
            summary.addFirst(new Remark.TookWords(source, words));
        } else {
            DiceSet dice = new DiceReader(folding).read(source, text);
            summary.add(new Remark.TookDice(source, dice.dice().size(), dice.side()));
        }
        progress.reach(1);
        String id = Digest.of(Stream.of(text));
        Import copy = all().stream()
                .filter(old -> old.kind() == kind && old.id().equals(id))
                .findFirst()
                .orElseGet(() -> attempt(() -> store(new Import(kind, id, nameOf(source)), text)));
        return new Receipt(copy, summary);
    }

    public Import rename(Import copy, String name) {
        Import renamed = new Import(copy.kind(), copy.id(), new PlayerName(name).text());
        if (renamed.name().isEmpty()) {
            throw new InputException(new NameProblem.ListUnnamed());
        }
        return attempt(() -> {
            Path draft = Files.writeString(folder(copy).resolve(NAME + ".part"), renamed.name());
            Files.move(draft, draft.resolveSibling(NAME), StandardCopyOption.ATOMIC_MOVE);
            return renamed;
        });
    }

    public void remove(Import copy) {
        attempt(() -> {
            Files.deleteIfExists(folder(copy).resolve(NAME));
            Files.deleteIfExists(text(copy));
            return folder(copy).toFile().delete();
        });
    }

    public Dictionary words(Import copy, Folding folding) {
        return attempt(() -> {
            String text = WordListReader.text(text(copy));
            return reader(text, folding, _ -> {}).read(copy.name(), text, Progress.UNWATCHED);
        });
    }

    public DiceSet dice(Import copy, Folding folding) {
        return new DiceReader(folding).read(copy.name(), DiceReader.text(text(copy)));
    }

    private static WordListReader reader(String text, Folding usual, Consumer<Remark> warnings) {
        return new WordListReader(Foldings.forList(text, usual), warnings);
    }

    /** The name is written last, since it is what makes a copy count. */
    private Import store(Import copy, String text) throws IOException {
        Files.createDirectories(folder(copy));
        Files.writeString(text(copy), text);
        return rename(copy, copy.name());
    }

    private static String nameOf(String file) {
        String name = file.replaceFirst("(?<=.)\\.\\w{1,4}$", "")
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
        return folder(copy).resolve("copy.txt");
    }

    private static <T> T attempt(Work<T> work) {
        try {
            return work.run();
        } catch (IOException failure) {
            throw new InputException(new FileProblem.ImportsUnusable(failure));
        } catch (InvalidPathException failure) {
            throw new InputException(new FileProblem.ImportsUnusable(new IOException(failure.getReason(), failure)));
        } catch (OutOfMemoryError _) {
            throw new InputException(new ListProblem.OutOfMemory());
        }
    }
}
