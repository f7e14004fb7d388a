package wordtray.app.settings;

import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.common.Background;
import wordtray.app.common.Messages;
import wordtray.app.common.Notices;
import wordtray.core.words.Folding;
import wordtray.data.files.Import;
import wordtray.data.files.Imports;
import wordtray.data.files.Progress;
import wordtray.data.text.InputException;
import wordtray.data.text.Wording;

/** The player's own word lists and dice: importing, using, renaming and removing them. */
public final class ImportsViewModel {
    private final ObservableList<Import> copies = FXCollections.observableArrayList();
    private final Imports imports;
    private final WordChoices choices;
    private final Background background;
    private final Notices notices;

    public ImportsViewModel(Imports imports, WordChoices choices, Background background, Notices notices) {
        this.imports = imports;
        this.choices = choices;
        this.background = background;
        this.notices = notices;
        list();
    }

    public ObservableList<Import> copies() {
        return copies;
    }

    /** A file that is taken is used at once, since that is what it was brought for. */
    public void add(Import.Kind kind, Path file) {
        Folding folding = choices.language().folding();
        CompletableFuture<Imports.Receipt> work = new CompletableFuture<>();
        Progress progress = share -> {
            if (work.isCancelled()) {
                throw new CancellationException();
            }
            notices.advance(share);
        };
        notices.waitFor(
                Messages.say("imports.reading", Wording.excerpt(String.valueOf(file.getFileName()))),
                work.completeAsync(() -> imports.add(kind, file, folding, progress), background.worker()),
                receipt -> {
                    notices.inform(String.join("\n", receipt.summary()));
                    choices.use(receipt.copy(), true);
                    list();
                },
                this::list);
    }

    public ObservableValue<Boolean> isInUse(Import copy) {
        return choices.isInUse(copy);
    }

    public void use(Import copy, boolean used) {
        choices.use(copy, used);
    }

    public void rename(Import copy, String name) {
        if (!name.equals(copy.name())) {
            change(() -> imports.rename(copy, name), renamed -> choices.use(renamed, choices.uses(copy)));
        }
    }

    public void remove(Import copy) {
        choices.use(copy, false);
        change(
                () -> {
                    imports.remove(copy);
                    return copy;
                },
                _ -> {});
    }

    private void change(Supplier<Import> work, Consumer<Import> done) {
        background.whenDone(background.start(work), done.andThen(_ -> list()), this::complain);
    }

    private void list() {
        background.whenDone(background.start(imports::all), copies::setAll, this::complain);
    }

    private void complain(Throwable failure) {
        if (!(failure instanceof InputException)) {
            throw new IllegalStateException(failure);
        }
        notices.warn(String.valueOf(failure.getMessage()));
    }
}
