package wordtray.tools.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The arguments that each system would get, with the files of options read in. */
class JpackageTest {
    private static final Path ROOT = Path.of("../..");

    /** Which run takes which option, from {@code ValidOptions} in the source of jpackage 25. */
    private static final String EITHER = "type name app-version dest description vendor copyright icon resource-dir";

    private static final Map<Target, String> IMAGE_ONLY = Map.of(
            Target.LINUX,
            "",
            Target.WINDOWS,
            "win-console",
            Target.MACOS,
            "mac-sign mac-app-image-sign-identity mac-package-identifier mac-package-name mac-app-category");

    private static final Map<Target, String> INSTALLER_ONLY = Map.of(
            Target.LINUX, "linux-package-name linux-app-release",
            Target.WINDOWS, "win-menu win-menu-group win-per-user-install win-upgrade-uuid",
            Target.MACOS, "mac-package-identifier mac-package-name mac-app-category");

    private static final Map<String, String> CREDENTIALS = Map.of(
            "MAC_SIGNING_IDENTITY",
            "Developer ID Application: X",
            "MAC_NOTARY_PROFILE",
            "notary",
            "WINDOWS_SIGN_COMMAND",
            "\"C:/My Tools/sign.exe\" /key AB12");

    @ParameterizedTest
    @EnumSource(Target.class)
    void eachRunGetsOnlyOptionsThatItTakesAndFilesThatExist(Target target) {
        Jpackage jpackage = jpackage(target, CREDENTIALS);
        List<String> image = expand(jpackage.imageArguments());
        List<String> installer = expand(jpackage.installerArguments());

        assertThat(names(image))
                .isSubsetOf((EITHER + " module add-launcher java-options runtime-image input " + IMAGE_ONLY.get(target))
                        .split(" "));
        assertThat(names(installer))
                .doesNotHaveDuplicates()
                .isSubsetOf((EITHER + " app-image install-dir " + INSTALLER_ONLY.get(target)).split(" "));
        assertThat(Stream.concat(image.stream(), installer.stream())
                        .filter(value -> value.matches("(.*=)?(resources|jpackage)/.*")))
                .isNotEmpty()
                .allSatisfy(path ->
                        assertThat(ROOT.resolve(path.replaceFirst(".*=", ""))).exists());
        assertThat(installer)
                .containsSequence("--name", target.image.replace(".app", ""))
                .containsSequence("--app-version", "1.2.3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<add-launcher name=\"cli\"/>", "<add-launcher name=\"cli\">\n<a>true</a></add-launcher>"})
    void theInstallerHearsOfNoLauncherButTheWindows(String added, @TempDir Path folder) throws IOException {
        String state = "<jpackage-state><main-launcher>Wordtray</main-launcher>%s</jpackage-state>";
        Path file = Files.writeString(folder.resolve(".jpackage.xml"), state.formatted(added));

        ImageRecord.forgetAddedLaunchers(folder);

        assertThat(file).hasContent(state.formatted(""));
    }

    @Test
    void macOsGetsItsIdentifierAndCategory() {
        assertThat(expand(jpackage(Target.MACOS, Map.of()).imageArguments()))
                .containsSequence("--mac-package-identifier", "org.wordtray.Wordtray")
                .containsSequence("--mac-app-category", "games");
    }

    @ParameterizedTest
    @EnumSource(Target.class)
    void nothingIsSignedWithoutCredentials(Target target) {
        Signing signing = new Signing(target, Map.of("MAC_SIGNING_IDENTITY", "", "WINDOWS_SIGN_COMMAND", ""));

        assertThat(signing.jpackageArguments()).isEmpty();
        assertThat(signing.commands(Path.of("file"))).isEmpty();
    }

    @Test
    void eachSystemSignsWithItsOwnCredentials() {
        assertThat(jpackage(Target.MACOS, CREDENTIALS).imageArguments())
                .endsWith("--mac-sign", "--mac-app-image-sign-identity", "Developer ID Application: X");
        assertThat(new Signing(Target.MACOS, CREDENTIALS).commands(Path.of("a.dmg")))
                .extracting(command -> command.get(1))
                .containsExactly("--timestamp", "notarytool", "stapler");
        assertThat(new Signing(Target.WINDOWS, CREDENTIALS).commands(Path.of("a.msi")))
                .containsExactly(List.of("C:/My Tools/sign.exe", "/key", "AB12", "a.msi"));
        assertThat(new Signing(Target.LINUX, CREDENTIALS).commands(Path.of("a.deb")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, amd64, Linux/x86_64/libsqlitejdbc.so",
        "WINDOWS, amd64, Windows/x86_64/sqlitejdbc.dll",
        "MACOS, aarch64, Mac/aarch64/libsqlitejdbc.dylib",
        "MACOS, x86_64, Mac/x86_64/libsqlitejdbc.dylib"
    })
    void eachSystemShipsOneOfSqlitesLibraries(Target target, String architecture, String library)
            throws IOException, URISyntaxException, ClassNotFoundException {
        File jar = new File(Class.forName("org.sqlite.JDBC")
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (ZipFile zip = new ZipFile(jar)) {
            assertThat(zip.stream()
                            .map(ZipEntry::getName)
                            .filter(new LinkedRuntime(target, architecture, List.of())::isOwnLibrary))
                    .containsExactly("org/sqlite/native/" + library);
        }
    }

    private static Jpackage jpackage(Target target, Map<String, String> environment) {
        return new Jpackage(target, "1.2.3", new Signing(target, environment));
    }

    private static List<String> names(List<String> arguments) {
        return arguments.stream()
                .filter(argument -> argument.matches("--[a-z-]+"))
                .map(option -> option.substring(2))
                .toList();
    }

    private static List<String> expand(List<String> arguments) {
        return arguments.stream()
                .flatMap(argument -> argument.startsWith("@") ? read(argument.substring(1)) : Stream.of(argument))
                .toList();
    }

    private static Stream<String> read(String file) {
        try {
            return Files.readAllLines(ROOT.resolve(file)).stream()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> Stream.of(line.split(" ", 2)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void everyLibraryOfAWindowsImageIsSigned(@TempDir Path image) throws IOException {
        Path bin = Files.createDirectories(image.resolve("runtime/bin/javafx"));
        Path launcher = Files.createFile(image.resolve("Wordtray.exe"));
        Path library = Files.createFile(bin.resolve("glass.dll"));
        Files.createFile(bin.resolve("classes.jsa"));

        assertThat(new Signing(Target.WINDOWS, CREDENTIALS).filesIn(image))
                .containsExactlyInAnyOrder(launcher, library);
    }
}
