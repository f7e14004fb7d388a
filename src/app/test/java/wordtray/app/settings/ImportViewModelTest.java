package wordtray.app.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.TestServices;
import wordtray.core.board.Face;
import wordtray.lexicon.files.Import;
import wordtray.service.settings.Settings;

class ImportViewModelTest {
    private final TestNavigator navigator = new TestNavigator();
    private TestServices services;
    private ImportViewModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        services = new TestServices(folder);
        model = new ImportViewModel(
                services.all.imports(), services.all.settings(), services, services, Games.MESSAGES, navigator);
    }

    @AfterEach
    void close() {
        services.close();
    }

    @Test
    void aListIsShownAndNotCopiedUntilItIsUsed() {
        model.textProperty().set("Sąd: a court\nsad: an orchard");
        assertThat(model.words().getValue()).containsExactly("Sąd / sad");
        assertThat(model.remarks().getValue()).contains("left 4 words", "count as one word");

        model.letters().value().set(Optional.empty());
        assertThat(model.words().getValue()).containsExactly("sad", "Sąd");
        assertThat(services.all.imports().all()).isEmpty();

        model.use();
        assertThat(services.all.dealing().readBoard("SĄ/DA").faces()).contains(new Face("ą"));
        assertThat(services.all.settings().get(Settings.OWN_LIST))
                .map(Import::name)
                .hasValue("My list");
    }

    @Test
    void aLongFileIsReadWithProgressAndStaysOutOfTheBox() throws IOException {
        model.open(Files.writeString(folder.resolve("pets.txt"), "cat\ndog\n".repeat(20_000)));

        assertThat(model.textProperty().get()).isEmpty();
        assertThat(model.nameProperty().get()).isEqualTo("pets");
        assertThat(model.heading().getValue()).isEqualTo("2 words");
        assertThat(services.progress).isSorted().hasSizeGreaterThan(2);
    }

    @Test
    void textWithNoWordsCannotBeUsed() {
        model.textProperty().set("1 2 3");
        model.use();

        assertThat(model.remarks().getValue()).contains("no words");
        assertThat(navigator.steps).isEmpty();
    }
}
