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
    void importedDiceAreInUseUntilItIsRemoved() throws IOException {
        TestServices services = new TestServices(folder);
        SettingsService settings = services.all.settings();
        ImportsViewModel model =
                new ImportsViewModel(services.all.imports(), settings, services, services, Games.MESSAGES);

        model.addDice(Files.writeString(folder.resolve("pets.txt"), "CATDOG\n".repeat(9)));
        assertThat(services.told).containsExactly("pets.txt: took 9 dice, for a 3×3 tray");

        model.rename(model.copies().getFirst(), "Animals");
        assertThat(settings.get(Settings.OWN_DICE).map(Import::name)).hasValue("Animals");

        model.remove(model.copies().getFirst());
        assertThat(settings.get(Settings.OWN_DICE)).isEmpty();
        assertThat(model.copies()).isEmpty();

        services.undo();
        assertThat(settings.get(Settings.OWN_DICE)).hasValue(model.copies().getFirst());
        assertThat(model.isInUse(model.copies().getFirst()).getValue()).isTrue();
        assertThat(services.all.dealing().nextKind().rows()).isEqualTo(3);
        services.close();
    }
}
