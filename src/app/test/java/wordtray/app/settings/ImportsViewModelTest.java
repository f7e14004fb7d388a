package wordtray.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.common.Background;
import wordtray.data.files.Import;
import wordtray.data.store.DataFolder;

class ImportsViewModelTest {
    @TempDir
    Path folder;

    @Test
    void anImportedListIsInUseUntilItIsRemoved() throws IOException {
        Games.Desk desk = new Games.Desk(folder);
        WordChoices choices = new Preferences(Locale.UK, desk.records).words();
        ImportsViewModel model = new ImportsViewModel(
                new DataFolder(folder.toString()).imports(),
                choices,
                new Background(Runnable::run, Runnable::run),
                desk);

        model.add(Import.Kind.WORDS, Files.writeString(folder.resolve("pets.txt"), "cat\ndog\n"));
        assertThat(desk.told).containsExactly("pets.txt: took 2 different words");
        assertThat(desk.progress).isSorted().endsWith(1.0);

        model.rename(model.copies().getFirst(), "Animals");
        assertThat(choices.shelf().words().map(Import::name)).hasValue("Animals");

        model.remove(model.copies().getFirst());
        assertThat(choices.shelf().words()).isEmpty();
        assertThat(model.copies()).isEmpty();
        desk.store.close();
    }
}
