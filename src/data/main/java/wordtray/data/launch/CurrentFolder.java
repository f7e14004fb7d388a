package wordtray.data.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.data.text.Wording;

/**
 * The folder that a game was started in, whose {@code dictionary.txt} and {@code dice.txt} stand in for the built-in
 * ones.
 *
 * @param notices is told of each file that is used
 */
public record CurrentFolder(Path path, Consumer<String> notices) {

    Optional<Path> dictionary() {
        return find("dictionary.txt");
    }

    Optional<Path> dice() {
        return find("dice.txt");
    }

    private Optional<Path> find(String name) {
        Path file = path.resolve(name);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        notices.accept(Wording.say("file.found", name));
        return Optional.of(file);
    }
}
