package wordtray.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestServices;
import wordtray.lexicon.files.Import;
import wordtray.service.settings.Settings;
import wordtray.service.settings.SettingsService;

class ImportsViewModelTest {
    @TempDir
    Path folder;

    @Test
    void anImportedListIsInUseUntilItIsRemoved() throws IOException {
        TestServices services = new TestServices(folder);
        SettingsService settings = services.all.settings();
        ImportsViewModel model =
                new ImportsViewModel(services.all.imports(), settings, services, services, Games.MESSAGES);

        model.add(Import.Kind.WORDS, Files.writeString(folder.resolve("pets.txt"), "cat\ndog\n"));
        assertThat(services.told).containsExactly("pets.txt: took 2 different words");
        assertThat(services.progress).isSorted().endsWith(1.0);

        model.rename(model.copies().getFirst(), "Animals");
        assertThat(settings.get(Settings.OWN_LIST).map(Import::name)).hasValue("Animals");

        model.remove(model.copies().getFirst());
        assertThat(settings.get(Settings.OWN_LIST)).isEmpty();
        assertThat(model.copies()).isEmpty();
        services.close();
    }
}
