package wordtray.party.protocol;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Messages as JSON. Safe to share between threads. */
public final class Wire {
    private final ObjectMapper json = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    /** Gives nothing for text that is not one whole message, with every field there and none null. */
    public Optional<FromPhone> read(String text) {
        try {
            return Optional.ofNullable(json.readValue(text, FromPhone.class));
        } catch (JsonProcessingException _) {
            return Optional.empty();
        }
    }

    public String write(Object message) {
        try {
            return json.writeValueAsString(message);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
