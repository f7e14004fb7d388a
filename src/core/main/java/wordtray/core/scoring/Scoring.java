package wordtray.core.scoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wordtray.core.game.Targets;
import wordtray.core.players.Nametag;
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
            return contest(standings, _ -> true);
        }
        int team = Standing.pooled(standings, _ -> true);
        return Scoreline.ofSides(
                team,
                this == CLASS
                        ? targets.all().size() - team
                        : Totals.of(pooled.everydayMissed()).points());
    }

    /** The points of each team, and of each player who has none, from the words that are counted. */
    public Scoreline contest(List<Standing> standings, Predicate<String> counted) {
        Map<Nametag, List<Standing>> sides = standings.stream()
                .collect(Collectors.groupingBy(Standing::side, LinkedHashMap::new, Collectors.toList()));
        int largest = sides.values().stream().mapToInt(List::size).max().orElse(1);
        return new Scoreline(sides.entrySet().stream()
                .map(side -> new Scoreline.Score(
                        side.getKey(),
                        this == TARGETS
                                ? everyonesFinds(side.getValue(), largest, counted)
                                : Standing.pooled(side.getValue(), counted)))
                .toList());
    }

    /** Any team would find each target between them, so every pupil's find counts. A smaller team's are scaled up. */
    private static int everyonesFinds(List<Standing> team, int largest, Predicate<String> counted) {
        int finds = team.stream()
                .mapToInt(pupil -> Standing.pooled(List.of(pupil), counted))
                .sum();
        return Math.round((float) finds * largest / team.size());
    }
}
