package wordtray.lexicon.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.lexicon.input.InputException;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void aSaveThatFailsOrIsCancelledLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("sheet.pdf"), "old");

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> WholeFile.write(file, _ -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("sheet.pdf");

        WholeFile.write(file, out -> out.write('!'));
        assertThat(file).hasContent("!");
    }

    @Test
    void aFolderOrAPlaceThatIsNotThereIsRefused() {
        assertThat(List.of(folder, folder.resolve("none/sheet.pdf")))
                .allSatisfy(path -> assertThatThrownBy(() -> WholeFile.write(path, out -> out.write('!')))
                        .isInstanceOf(InputException.class));
        assertThat(folder).isEmptyDirectory();
    }
}
