package wordtray.cli.terminal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;

/** Prints one JSON value on one line. */
public final class Json {

    @FunctionalInterface
    public interface Content {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private Json() {}

    public static void print(Terminal terminal, Content content) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(terminal.out())) {
            content.writeTo(json);
        } catch (IOException failure) {
            throw new OutputException(failure, false);
        }
        terminal.line("");
    }
}
