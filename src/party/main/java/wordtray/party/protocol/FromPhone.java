package wordtray.party.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** All that a phone can say. {@code protocol.js} has the same types for the page. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = FromPhone.Join.class, name = "join"),
    @JsonSubTypes.Type(value = FromPhone.Reclaim.class, name = "reclaim"),
    @JsonSubTypes.Type(value = FromPhone.Rename.class, name = "rename"),
    @JsonSubTypes.Type(value = FromPhone.Leave.class, name = "leave"),
    @JsonSubTypes.Type(value = FromPhone.Done.class, name = "done"),
    @JsonSubTypes.Type(value = FromPhone.Resume.class, name = "resume"),
    @JsonSubTypes.Type(value = FromPhone.Typed.class, name = "typed"),
    @JsonSubTypes.Type(value = FromPhone.Traced.class, name = "traced"),
    @JsonSubTypes.Type(value = FromPhone.Define.class, name = "define"),
    @JsonSubTypes.Type(value = FromPhone.Ping.class, name = "ping")
})
public sealed interface FromPhone {
    record Join(String code, String name) implements FromPhone {}

    /** Asks for the seat that has a name, from a browser that has no token for it. */
    record Reclaim(String code, String name) implements FromPhone {}

    record Rename(String name) implements FromPhone {}

    record Leave() implements FromPhone {}

    /** The phone's clock has run out, and every word has had its verdict. */
    record Done(String round) implements FromPhone {}

    record Resume(String token) implements FromPhone {}

    /** A word names its round, so that one which was held up cannot count in the next. Its verdict repeats the id. */
    record Typed(String round, int id, String text) implements FromPhone {}

    /** The path's dice are numbered row by row, from 0. */
    record Traced(String round, int id, List<Integer> path) implements FromPhone {}

    record Define(String word) implements FromPhone {}

    record Ping() implements FromPhone {}
}
