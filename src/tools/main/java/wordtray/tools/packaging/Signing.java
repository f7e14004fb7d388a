package wordtray.tools.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Signs with whatever credentials the environment gives, and not at all without. See {@code docs/packaging.md}. */
record Signing(Target target, Map<String, String> environment) {

    /** jpackage signs a macOS image itself, library by library. */
    List<String> jpackageArguments() {
        return credential(Target.MACOS, "MAC_SIGNING_IDENTITY")
                .map(identity -> List.of("--mac-sign", "--mac-app-image-sign-identity", identity))
                .orElse(List.of());
    }

    /** The files at any depth of a folder that need a signature. Smart App Control checks each DLL that is loaded. */
    List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches("(?i).*\\.(exe|dll|msi|dmg)"))
                    .sorted()
                    .toList();
        }
    }

    /** The commands that sign a finished file: a Windows launcher, library or installer, or a disk image. */
    List<List<String>> commands(Path file) {
        String name = file.toString();
        List<List<String>> commands = new ArrayList<>();
        credential(Target.WINDOWS, "WINDOWS_SIGN_COMMAND")
                .ifPresent(command -> commands.add(
                        Stream.concat(words(command), Stream.of(name)).toList()));
        credential(Target.MACOS, "MAC_SIGNING_IDENTITY").ifPresent(identity -> {
            commands.add(List.of("codesign", "--timestamp", "--sign", identity, name));
            credential(Target.MACOS, "MAC_NOTARY_PROFILE").ifPresent(profile -> {
                commands.add(List.of("xcrun", "notarytool", "submit", name, "--keychain-profile", profile, "--wait"));
                commands.add(List.of("xcrun", "stapler", "staple", name));
            });
        });
        return commands;
    }

    /** Spaces part the words of a command, except between double quotes. */
    private static Stream<String> words(String command) {
        return Pattern.compile("\"[^\"]*\"|\\S+")
                .matcher(command)
                .results()
                .map(word -> word.group().replace("\"", ""));
    }

    /** A workflow passes a missing secret as empty text. */
    private Optional<String> credential(Target system, String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> system == target && !value.isBlank());
    }
}
