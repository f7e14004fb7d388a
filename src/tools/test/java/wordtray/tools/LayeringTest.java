package wordtray.tools;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.io.ByteArrayOutputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.board.Board;
import wordtray.data.language.Language;

/** The rules of {@code docs/architecture.md}. They are tested here because only this module sees all the others. */
class LayeringTest {
    private static final JavaClasses SHIPPED = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("wordtray.core", "wordtray.data", "wordtray.cli", "wordtray.app");

    @Test
    void coreNeedsNothingAndDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("wordtray.core..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideOutsideOfPackages(
                                "wordtray.core..",
                                "java.lang..",
                                "java.util..",
                                "java.time",
                                "java.text",
                                "java.nio",
                                "java.nio.charset",
                                "org.jspecify..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.equivalentTo(ByteArrayOutputStream.class))))
                .check(SHIPPED);
    }

    @Test
    void coreIsHandedItsTimeAndRandomness() {
        noClasses()
                .that()
                .resideInAPackage("wordtray.core..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Random.class, SplittableRandom.class, Clock.class, Instant.class)
                .check(SHIPPED);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wordtray.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "wordtray.app..")
                .check(SHIPPED);
    }

    @Test
    void viewModelsNeverTouchAControl() {
        noClasses()
                .that()
                .haveNameMatching(".*(ViewModel|Speller|Rows)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.animation..")
                .check(SHIPPED);
    }

    @Test
    void onlyThePromisedPackagesAreExportedToAll() {
        Path[] modules = Stream.of(Board.class, Language.class)
                .map(type -> Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString())))
                .toArray(Path[]::new);

        assertThat(ModuleFinder.of(modules).findAll().stream()
                        .flatMap(module -> module.descriptor().exports().stream())
                        .filter(export -> !export.isQualified())
                        .map(ModuleDescriptor.Exports::source))
                .containsExactlyInAnyOrder(
                        "wordtray.core.board", "wordtray.core.dice", "wordtray.core.rules", "wordtray.core.words");
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("wordtray.(**)").should().beFreeOfCycles().check(SHIPPED);
    }

    @Test
    void staticFieldsAreFinal() {
        ArchRuleDefinition.fields()
                .that()
                .haveModifier(JavaModifier.STATIC)
                .should()
                .beFinal()
                .check(SHIPPED);
    }

    @Test
    void nothingOpensAConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection|InetAddress)|.*SocketChannel")
                .check(SHIPPED);
    }
}
