package wordtray.service.words;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.threads.Blocking;
import wordtray.lexicon.files.EntryLimit;
import wordtray.lexicon.files.Foldings;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.files.Imports;
import wordtray.lexicon.files.ListDraft;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.WordListReader;
import wordtray.lexicon.language.Language;
import wordtray.service.events.Undo;
import wordtray.service.household.Household;
import wordtray.service.settings.Setting;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;

/** The player's own word lists and dice. Settings say which of them are in use. */
@Blocking
public final class ImportService {
    private final Imports imports;
    private final Household household;
    private final SettingsService settings;

    public ImportService(Imports imports, Household household, SettingsService settings) {
        this.household = household;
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

    /** Nobody goes on using it. Undoing also puts the copy back in use for those who were. */
    public Undo remove(Import copy) {
        Setting<Optional<Import>> inUse = copy.kind() == Import.Kind.WORDS ? Settings.OWN_LIST : Settings.OWN_DICE;
        List<PlayerId> users = household.all().stream()
                .map(Player::id)
                .filter(player -> settings.get(inUse, player)
                        .filter(used -> used.id().equals(copy.id()))
                        .isPresent())
                .toList();
        Imports.Removed removed = imports.remove(copy);
        users.forEach(player -> settings.set(inUse, player, Optional.empty()));
        return () -> {
            imports.putBack(removed);
            users.forEach(player -> settings.set(inUse, player, Optional.of(copy)));
        };
    }
}
