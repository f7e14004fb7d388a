package wordtray.core.rivals;

import java.time.Duration;
import java.util.List;

/** Text that someone offers as a word, at some time into a round. It has not been judged. */
public record Find(String word, Duration at) {
    /** Words that were written down elsewhere, and so have no times. */
    public static List<Find> untimed(List<String> words) {
        return words.stream().map(word -> new Find(word, Duration.ZERO)).toList();
    }
}
