package wordtray.core.scoring;

import java.util.List;
import wordtray.core.game.Targets;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;

/** How several players' words are turned into points. The names are stored. */
public enum Scoring {
    /** A word that two players found scores for neither. */
    CANCEL,
    EVERY_WORD,
    /** Each word scores once for the team, and each everyday word that nobody found scores for the board. */
    TOGETHER,
    /** A lesson in which each target is a point for whoever found it, and no other word decides anything. */
    TARGETS,
    /** A lesson in which the class has a point for each target that anyone found, and the board for each other. */
    CLASS;

    public static final List<Scoring> FOR_PARTIES = List.of(CANCEL, EVERY_WORD, TOGETHER);
    public static final List<Scoring> FOR_LESSONS = List.of(CLASS, TARGETS);

    public boolean isLesson() {
        return this == TARGETS || this == CLASS;
    }

    /** Whether everyone plays as one side, against the board. */
    public boolean isPooled() {
        return this == TOGETHER || this == CLASS;
    }

    /** The points that decide a round, from its standings and the card of everything that was found. */
    public Scoreline scoreline(List<Standing> standings, Scorecard pooled, Targets targets) {
        if (!isPooled() || standings.isEmpty()) {
            return Scoreline.of(standings, _ -> true);
        }
        int team = Standing.pooled(standings, _ -> true);
        return Scoreline.ofSides(
                team,
                this == CLASS
                        ? targets.all().size() - team
                        : Totals.of(pooled.everydayMissed()).points());
    }
}
