package wordtray.core.round;

import java.util.Collection;
import wordtray.core.words.Answer;

/** A number of words, and what they are worth. */
public record Totals(int words, int points) {

    public static Totals of(Collection<Answer> answers) {
        return new Totals(
                answers.size(), answers.stream().mapToInt(Answer::points).sum());
    }
}
