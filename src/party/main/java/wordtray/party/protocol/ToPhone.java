package wordtray.party.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a phone is told. {@code protocol.js} has the same types for the page. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ToPhone {
    @JsonTypeName("seated")
    record Seated(String token) implements ToPhone {}

    /** The host is being asked for a seat. */
    @JsonTypeName("waiting")
    record Waiting() implements ToPhone {}

    /** Why something that was asked for has not been done. The connection stays open. */
    @JsonTypeName("notice")
    record Notice(String text) implements ToPhone {}

    /** The connection is closed after this. */
    @JsonTypeName("refused")
    record Refused(String why, String text) implements ToPhone {}

    /**
     * The party as one seat may see it.
     * @param note the seat's team, a child's rule, and a name that is waiting
     * @param words the seat's own, while a round is played
     */
    @JsonTypeName("view")
    record View(
            String phase,
            String name,
            int seat,
            String heading,
            String rules,
            String note,
            @Nullable Tray tray,
            List<Blank> targets,
            List<Word> words,
            @Nullable Result result)
            implements ToPhone {}

    @JsonTypeName("clock")
    record Clock(long millisLeft) implements ToPhone {}

    /** There are no words if the clock was not running. */
    @JsonTypeName("verdict")
    record Verdict(int id, List<Word> words) implements ToPhone {}

    @JsonTypeName("meaning")
    record Meaning(String word, List<String> senses) implements ToPhone {}

    record Tray(String round, int columns, List<String> faces, long millis) {}

    /** A target, with nothing that gives its letters away. */
    record Blank(int letters, String outline, String clue) {}

    /**
     * The key is the folded word, the text is how it is written, and the outcome is its points or why it has none.
     *
     * @param target which of the round's blanks it fills, or -1
     */
    record Word(String key, String text, String verdict, String outcome, int points, List<Integer> path, int target) {}

    /** The place and the award are empty until the match is over. */
    record Result(
            String headline,
            String own,
            String place,
            String award,
            List<Score> scores,
            List<Word> found,
            List<Word> missed) {}

    /** The points are the match's, and the gain says how many of them this round brought, if there were others. */
    record Score(int place, String name, String gain, int points, boolean own) {}
}
