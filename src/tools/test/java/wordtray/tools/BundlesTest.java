package wordtray.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.lexicon.language.Language;
import wordtray.text.Translation;

/** Holds every bundle of messages against the English one, and that against the code. */
class BundlesTest {
    private static final List<String> TRANSLATED = List.of("app", "text", "party");
    private static final Pattern PLURAL = Pattern.compile("\\{\\d,plural,([^{}]*)}");
    private static final String CODE = code();

    @ParameterizedTest
    @EnumSource
    void aTranslationHasEveryMessageAndEachIsWellFormed(Translation translation) {
        for (String module : TRANSLATED) {
            Map<String, String> english = bundle(module, "");
            Map<String, String> own =
                    translation == Translation.ENGLISH ? english : bundle(module, "_" + translation.tag());
            assertThat(own.keySet()).as(module).containsExactlyInAnyOrderElementsOf(english.keySet());
            own.forEach((key, text) -> check(translation, key, text, english.get(key)));
        }
    }

    private static void check(Translation translation, String key, String text, String english) {
        int forms = translation == Translation.POLISH || translation == Translation.RUSSIAN ? 3 : 2;
        assertThat(text.isEmpty()).as(key).isEqualTo(english.isEmpty());
        assertThat(found("\\{(\\d)", text)).as("the arguments of " + key).isEqualTo(found("\\{(\\d)", english));
        assertThat(found("\\{(\\d),", english)).as("the numbers of " + key).containsAll(found("\\{(\\d),", text));
        assertThat(found(PLURAL.pattern(), text)).as(key).allMatch(plural -> plural.split("\\|", -1).length == forms);
        if (translation != Translation.ENGLISH || text.contains("{")) {
            assertThat(translation == Translation.ENGLISH ? text.replace("''", "") : text)
                    .as(key)
                    .doesNotContain("'");
        }
        for (int count : List.of(0, 1, 2)) {
            assertThat(MessageFormat.format(PLURAL.matcher(text).replaceAll("x"), count, count, count, count))
                    .as(key)
                    .doesNotContain("{", "}");
        }
    }

    @Test
    void everyMessageThatTheCodeNamesExists() {
        assertThat(keys())
                .containsAll(
                        found("(?:(?:essages|essages\\(\\))\\s*\\.get\\(\\s*\"|=\"%)([\\w.-]+)\"(?!\\s*\\+)", CODE));
    }

    /** A key is written out, or is made of a written start, a name that the code has, and perhaps a written ending. */
    @Test
    void everyMessageIsUsed() {
        Set<String> written = found("(?=[\"'%]([\\w.-]+)[\"'])", CODE);
        Set<String> names = found("(\\w[\\w-]*)", CODE + Language.english().diceNames() + grammar());
        Predicate<String> made = key -> written.contains(key)
                || (key.startsWith("page.") && isOnPage(key.substring("page.".length()), written))
                || (written.contains(start(key) + ".") && names.contains(key.substring(key.lastIndexOf('.') + 1)));

        assertThat(keys())
                .allMatch(key -> made.test(key)
                        || isChoice(key, names)
                        || (written.contains(key.substring(start(key).length())) && made.test(start(key))));
    }

    /** The page makes the keys of its waiting screens from their phases. */
    private static boolean isOnPage(String key, Set<String> written) {
        return written.contains(key) || (key.startsWith("wait.") && written.contains(key.split("\\.")[1]));
    }

    /** A setting's value is under its key. */
    private static boolean isChoice(String key, Set<String> names) {
        return key.startsWith("choice.") && names.containsAll(List.of(key.split("\\.")));
    }

    /** The word data names these. */
    private static String grammar() {
        return " noun verb adjective adverb number interjection pronoun preposition conjunction determiner article"
                + " form plural present-participle past-form present-form third-person comparative superlative";
    }

    private static String start(String key) {
        return key.substring(0, Math.max(0, key.lastIndexOf('.')));
    }

    private static Set<String> keys() {
        return Stream.concat(
                        TRANSLATED.stream().map(module -> bundle(module, "")),
                        Stream.of(
                                        "../cli/main/resources/wordtray/cli/terminal/messages.properties",
                                        "../frontend/main/resources/wordtray/frontend/options/messages.properties")
                                .map(file -> load(Path.of(file))))
                .flatMap(bundle -> bundle.keySet().stream())
                .collect(Collectors.toSet());
    }

    private static Set<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private static Map<String, String> bundle(String module, String suffix) {
        return load(Path.of("..", module, "main/resources/wordtray", module, "messages" + suffix + ".properties"));
    }

    private static Map<String, String> load(Path file) {
        try (Reader reader = Files.newBufferedReader(file)) {
            Properties properties = new Properties();
            properties.load(reader);
            return properties.stringPropertyNames().stream()
                    .collect(Collectors.toMap(key -> key, properties::getProperty));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String code() {
        StringBuilder code = new StringBuilder();
        for (String module :
                List.of("core", "lexicon", "store", "service", "text", "party", "print", "frontend", "cli", "app")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "main"))) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|fxml|js|html)"))
                        .toList()) {
                    code.append(Files.readString(file));
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return code.toString();
    }
}
