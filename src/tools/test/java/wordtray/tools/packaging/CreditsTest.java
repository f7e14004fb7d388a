package wordtray.tools.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.lexicon.about.Credit;

class CreditsTest {

    @ParameterizedTest
    @ValueSource(strings = {"core", "lexicon", "store", "service", "text", "party", "print", "cli", "app"})
    void everyLibraryThatAModuleRequiresIsCredited(String module) throws IOException {
        List<String> credited = Credit.all().stream()
                .flatMap(credit -> credit.modules().stream())
                .filter(name -> !name.isEmpty())
                .toList();
        try (InputStream in = Files.newInputStream(Path.of("..", module, "target/classes/module-info.class"))) {
            assertThat(ModuleDescriptor.read(in).requires())
                    .filteredOn(needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC)
                            && !needed.name().startsWith("wordtray"))
                    .allMatch(needed -> credited.stream().anyMatch(needed.name()::startsWith));
        }
    }

    @Test
    void everyLicenceUnderResourcesIsShown() throws IOException {
        Path resources = Path.of("../../resources");
        try (Stream<Path> files = Files.walk(resources)) {
            assertThat(files.map(file -> resources.relativize(file).toString().replace('\\', '/'))
                            .filter(name -> name.matches(".*licence.*\\.txt") && !name.endsWith("credits.txt")))
                    .hasSameElementsAs(Credit.all().stream()
                            .flatMap(credit -> credit.files().stream())
                            .toList());
        }
        assertThat(DebianCopyright.text("")).contains("J Ross Beresford", "common-licenses/Apache-2.0");
    }
}
