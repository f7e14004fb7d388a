package wordtray.app.settings;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.lexicon.files.Import;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;
import wordtray.service.words.ImportService;
import wordtray.text.Messages;

/** The player's own word lists and dice: importing, using, renaming and removing them. */
public final class ImportsViewModel {
    private final ObservableList<Import> copies = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<Import>> list;
    private final ObjectProperty<Optional<Import>> dice;
    private final LatestTask listing;

    private final ImportService imports;
    private final SettingsService settings;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;

    public ImportsViewModel(
            ImportService imports, SettingsService settings, Tasks tasks, Notices notices, Messages messages) {
        this.imports = imports;
        this.settings = settings;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.list = SettingProperty.of(settings, Settings.OWN_LIST);
        this.dice = SettingProperty.of(settings, Settings.OWN_DICE);
        this.listing = new LatestTask(tasks);
        refresh();
    }

    public ObservableList<Import> copies() {
        return copies;
    }

    /** A file that is taken is used at once, since that is what it was brought for. */
    public void addDice(Path file) {
        tasks.waitFor(
                messages.get("imports.reading", Messages.excerpt(String.valueOf(file.getFileName()))),
                _ -> imports.addDice(file),
                receipt -> {
                    notices.inform(receipt.summary().stream()
                            .map(messages.problems()::describe)
                            .collect(Collectors.joining("\n")));
                    use(receipt.copy(), true);
                    refresh();
                },
                this::refresh);
    }

    public ObservableValue<Boolean> isInUse(Import copy) {
        return inUse(copy).map(_ -> uses(copy));
    }

    /** One list and one set of dice can be in use at a time. */
    public void use(Import copy, boolean used) {
        if (used || uses(copy)) {
            inUse(copy).set(Optional.of(copy).filter(_ -> used));
        }
    }

    public void rename(Import copy, String name) {
        if (!name.equals(copy.name())) {
            tasks.run(() -> imports.rename(copy, name), renamed -> {
                use(renamed, uses(copy));
                refresh();
            });
        }
    }

    public void remove(Import copy) {
        new Deletions(tasks, notices)
                .delete(messages.get("deleted", copy.name()), () -> imports.remove(copy), this::refresh);
    }

    private boolean uses(Import copy) {
        return inUse(copy).get().filter(used -> used.id().equals(copy.id())).isPresent();
    }

    private ObjectProperty<Optional<Import>> inUse(Import copy) {
        return copy.kind() == Import.Kind.WORDS ? list : dice;
    }

    private void refresh() {
        list.set(settings.get(Settings.OWN_LIST));
        dice.set(settings.get(Settings.OWN_DICE));
        listing.run(imports::all, copies::setAll);
    }
}
