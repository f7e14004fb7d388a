package wordtray.core.history;

import java.util.List;
import wordtray.core.mode.Round;
import wordtray.core.words.Answer;

/** A way in which a round can pass every earlier one of its kind of game. Only rounds that rank count. */
public enum PersonalBest {
    SCORE,
    WORDS,
    LONGEST_WORD;

    /** Points, words or letters. */
    public int measure(Round round) {
        List<Answer> found = round.scorecard().found();
        return switch (this) {
            case SCORE -> Ranking.of(round).points();
            case WORDS -> found.size();
            case LONGEST_WORD ->
                round.scorecard().longestFound().map(Answer::length).orElse(0);
        };
    }
}
