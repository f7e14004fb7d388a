package wordtray.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import wordtray.core.history.RoundResult;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Scoring;

class ResultTextsTest {
    private static String summaryOfALesson(int round, Scoreline totals) {
        RoundResult.MatchResult match = new RoundResult.MatchResult(new Match(1, Scoring.CLASS, round, 2), totals);
        return Samples.messages()
                .results()
                .summary(new RoundResult(Optional.empty(), Scoreline.ofSides(4, 2), Optional.of(match)));
    }

    @Test
    void aLessonIsSummedUpByWhatTheClassFoundInARoundAndAtLastInThemAll() {
        assertThat(summaryOfALesson(1, Scoreline.ofSides(4, 2))).isEqualTo("The class found 4 of 6");
        assertThat(summaryOfALesson(2, Scoreline.ofSides(9, 3))).isEqualTo("The class found 9 of 12");
    }
}
