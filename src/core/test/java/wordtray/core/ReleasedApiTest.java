package wordtray.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.board.Board;

/**
 * Holds the exported packages to {@code released-api.txt}, which lists all that a program may have used. A release that
 * exports more adds its lines, and no line is ever changed or taken out.
 */
class ReleasedApiTest {
    @Test
    void everythingThatWasReleasedIsStillThere() throws IOException {
        List<String> released = released();

        assertThat(types(released).flatMap(ReleasedApiTest::signatures)).containsAll(released);
    }

    @Test
    void itsPackagesAreStillExportedToAll() throws IOException {
        assertThat(types(released()))
                .isNotEmpty()
                .allMatch(type -> type.getModule().getDescriptor().exports().stream()
                        .anyMatch(export ->
                                !export.isQualified() && export.source().equals(type.getPackageName())));
    }

    private static List<String> released() throws IOException {
        try (InputStream in = ReleasedApiTest.class.getResourceAsStream("released-api.txt")) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    private static Stream<Class<?>> types(List<String> signatures) {
        return signatures.stream()
                .map(line -> line.substring(0, line.indexOf(':')))
                .distinct()
                .map(name -> Class.forName(Board.class.getModule(), "wordtray.core." + name));
    }

    /** The order of an enum's constants and of a record's components counts, since switches and patterns use it. */
    static Stream<String> signatures(Class<?> type) {
        Stream<String> shape = Stream.of(
                type.toGenericString() + " extends "
                        + type.getGenericSuperclass().getTypeName(),
                type.isEnum() ? "constants " + Arrays.toString(type.getEnumConstants()) : "",
                type.isRecord() ? "components " + Arrays.toString(type.getRecordComponents()) : "");
        return Stream.of(
                        shape.filter(line -> !line.isEmpty()),
                        Stream.of(type.getGenericInterfaces()).map(parent -> "implements " + parent.getTypeName()),
                        Stream.of(type.getDeclaredFields())
                                .map(Field::toGenericString)
                                .filter(ReleasedApiTest::isPublic),
                        Stream.of(type.getConstructors()).map(Constructor::toGenericString),
                        // No method of these final classes can be overridden, so a final one breaks nothing.
                        Stream.of(type.getDeclaredMethods())
                                .map(method -> method.toGenericString().replace(" final ", " "))
                                .filter(ReleasedApiTest::isPublic))
                .flatMap(Function.identity())
                .map(line ->
                        (type.getName() + ": " + line.replace(type.getName() + ".", "")).replace("wordtray.core.", ""));
    }

    private static boolean isPublic(String declaration) {
        return declaration.startsWith("public ");
    }
}
