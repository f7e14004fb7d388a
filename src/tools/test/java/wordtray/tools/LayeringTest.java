package wordtray.tools;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.io.ByteArrayOutputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.MessageFormat;
import java.time.Clock;
import java.time.InstantSource;
import java.util.Random;
import java.util.ResourceBundle;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.cli.Launcher;
import wordtray.core.board.Board;
import wordtray.core.round.RoundRunner;
import wordtray.frontend.options.Commands;
import wordtray.lexicon.language.Language;
import wordtray.party.Hosting;
import wordtray.service.Services;
import wordtray.service.party.LiveParty;
import wordtray.service.round.LiveRound;
import wordtray.store.Store;
import wordtray.text.Messages;

/** The rules of {@code docs/architecture.md}. They are tested here because only this module sees all the others. */
class LayeringTest {
    private static final String[] ADAPTERS = {
        "wordtray.text..",
        "wordtray.party..",
        "wordtray.print..",
        "wordtray.frontend..",
        "wordtray.cli..",
        "wordtray.app.."
    };
    private static final JavaClasses SHIPPED = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    "wordtray.core",
                    "wordtray.lexicon",
                    "wordtray.store",
                    "wordtray.service",
                    "wordtray.text",
                    "wordtray.party",
                    "wordtray.print",
                    "wordtray.frontend",
                    "wordtray.cli",
                    "wordtray.app");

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
                                "java.time.chrono",
                                "java.text",
                                "java.nio",
                                "java.nio.charset",
                                "org.jspecify..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.belongToAnyOf(
                                ByteArrayOutputStream.class, MessageDigest.class, NoSuchAlgorithmException.class))))
                .check(SHIPPED);
    }

    @Test
    void coreIsHandedItsTimeAndRandomness() {
        noClasses()
                .that()
                .resideInAPackage("wordtray.core..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Random.class, SplittableRandom.class, Clock.class, InstantSource.class)
                .orShould()
                .callMethodWhere(JavaCall.Predicates.target(HasName.Predicates.name("now")))
                .check(SHIPPED);
    }

    @Test
    void onlyTheServicesUseTheStore() {
        noClasses()
                .that()
                .resideInAnyPackage(ADAPTERS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("wordtray.store", "wordtray.service.storage")
                .check(SHIPPED);
        noClasses()
                .that()
                .resideOutsideOfPackage("wordtray.store..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.sqlite..")
                .check(SHIPPED);
    }

    @Test
    void theWindowNeedsNoTerminalAndPrintingNoStorage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wordtray.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("wordtray.cli..")
                .check(SHIPPED);
        noClasses()
                .that()
                .resideInAnyPackage("wordtray.print..", "wordtray.text..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("wordtray.service..", "wordtray.store..")
                .check(SHIPPED);
    }

    @Test
    void nothingBeneathTheAdaptersMakesASentence() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ADAPTERS)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ResourceBundle.class, MessageFormat.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage(ADAPTERS)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(SHIPPED);
    }

    @Test
    void onlyALiveRoundPlaysOne() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wordtray.core..")
                .and()
                .doNotBelongToAnyOf(LiveRound.class)
                .should()
                .callCodeUnitWhere(JavaCall.Predicates.target(
                        HasOwner.Predicates.With.owner(JavaClass.Predicates.equivalentTo(RoundRunner.class))))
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
                .haveNameMatching(".*(ViewModel|WordBuilder|WordRows|Sheet)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.animation..")
                .check(SHIPPED);
    }

    @Test
    void viewsNeverTouchAService() {
        noClasses()
                .that()
                .haveNameMatching("wordtray\\.app\\..*(View|Pane)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("wordtray.store..", "wordtray.service", "wordtray.service.round")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleNameEndingWith("Service")
                .check(SHIPPED);
    }

    @Test
    void onlyThePromisedPackagesAreExportedToAll() {
        Path[] modules = Stream.of(
                        Board.class,
                        Language.class,
                        Store.class,
                        Services.class,
                        Messages.class,
                        Hosting.class,
                        Commands.class,
                        Launcher.class)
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
                .haveNameMatching(
                        "java\\.net\\.(http\\..*|.*Socket|.*Connection)|.*SocketChannel|.*[jJ]etty.*[cC]lient.*")
                .check(SHIPPED);
        noClasses()
                .should()
                .callMethodWhere(JavaCall.Predicates.target(HasName.Predicates.nameMatching(
                        "get(All)?ByName|getLocalHost|get(Canonical)?HostName|isReachable")))
                .as("No name is looked up")
                .check(SHIPPED);
    }

    @Test
    void onlyThePartysServerListensAndPhonesReachOnlyWhatGuestsMay() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wordtray.party.server")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.jetty..")
                .check(SHIPPED);
        noClasses()
                .that()
                .resideInAnyPackage("wordtray.party.server", "wordtray.party.protocol")
                .and()
                .doNotHaveSimpleName("PartyServer")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(LiveParty.class)
                .check(SHIPPED);
    }
}
