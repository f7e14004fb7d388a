package wordtray.service.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wordtray.lexicon.files.EntryLimit;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.ListDraft;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.WordListReader;
import wordtray.lexicon.language.Language;
import wordtray.service.events.Undo;
import wordtray.service.settings.Setting;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;

/** The player's own word lists and dice. Every method is slow. Settings say which of them are in use. */
public final class ImportService {
    private final Imports imports;
    private final SettingsService settings;

    public ImportService(Imports imports, SettingsService settings) {
        this.imports = imports;
        this.settings = settings;
    }

    /** In the order of their names. */
    public List<Import> all() {
        return imports.all();
    }

    /** The text of a word list's file. */
    public String open(Path file) {
        return WordListReader.text(file);
    }

    /** Reads a list by a language's rule for its letters, or with none, keeping every letter. */
    public ListDraft read(String name, String text, Optional<Language> language, Progress progress) {
        EntryLimit.check(name, text);
        return ListDraft.read(
                name,
                text,
                language.map(chosen -> Foldings.forList(text, chosen.folding()))
                        .orElseGet(() -> Foldings.keepingLetters(text)),
                progress);
    }

    public Import addWords(ListDraft list, String name) {
        return imports.addWords(list, name);
    }

    /** Reads a file through, and copies it only if it is good. */
    public Imports.Receipt addDice(Path file) {
        return imports.addDice(file, settings.get(Settings.LANGUAGE).folding());
    }

    public Import rename(Import copy, String name) {
        return imports.rename(copy, name);
    }

    /** Undoing also puts the copy back in use, if it was. */
    public Undo remove(Import copy) {
        Setting<Optional<Import>> inUse = copy.kind() == Import.Kind.WORDS ? Settings.OWN_LIST : Settings.OWN_DICE;
        boolean wasInUse =
                settings.get(inUse).filter(used -> used.id().equals(copy.id())).isPresent();
        Imports.Removed removed = imports.remove(copy);
        if (wasInUse) {
            settings.set(inUse, Optional.empty());
        }
        return () -> {
            imports.putBack(removed);
            if (wasInUse) {
                settings.set(inUse, Optional.of(copy));
            }
        };
    }
}
