package wordtray.service.words;

import java.nio.file.Path;
import java.util.List;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.Progress;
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

    /** Reads a file through, and copies it only if it is good. */
    public Imports.Receipt add(Import.Kind kind, Path file, Progress progress) {
        return imports.add(kind, file, settings.get(Settings.LANGUAGE).folding(), progress);
    }

    public Import rename(Import copy, String name) {
        return imports.rename(copy, name);
    }

    public Import remove(Import copy) {
        imports.remove(copy);
        return copy;
    }
}
