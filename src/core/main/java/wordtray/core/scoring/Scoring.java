package wordtray.core.scoring;

import java.util.List;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;

/** How several players' words are turned into points. The names are stored. */
public enum Scoring {
    /** A word that two players found scores for neither. */
    CANCEL,
    EVERY_WORD,
    /** Each word scores once for the team, and each everyday word that nobody found scores for the board. */
    TOGETHER;

    /** The points that decide a round, from its standings and the card of everything that was found. */
    public Scoreline scoreline(List<Standing> standings, Scorecard pooled) {
        if (this != TOGETHER || standings.isEmpty()) {
            return Scoreline.of(standings, _ -> true);
        }
        int team = Standing.pooled(standings, _ -> true);
        return Scoreline.ofSides(team, Totals.of(pooled.everydayMissed()).points());
    }
}
