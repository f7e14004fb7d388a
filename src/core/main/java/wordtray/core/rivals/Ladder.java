package wordtray.core.rivals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.board.Face;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Scorecard;
import wordtray.core.round.SolvedBoard;
import wordtray.core.round.Totals;
import wordtray.core.rules.ClockRule;

/**
 * A score beside what each rival would have made. This is the one place that decides a level.
 *
 * @param rungs one for each rival, the weakest first
 */
public record Ladder(int score, List<Rung> rungs) {
    /** A rival's points are the middle one of so many plays, so that no level hangs on its luck. */
    private static final int PLAYS = 3;

    /**
     * A rival's place on the ladder.
     *
     * @param needed the points that pass it: one more than its own, unless the board has no more to give
     */
    public record Rung(Strength rival, int points, int needed) {}

    /** Everyone gets the same rungs on the same board. There are none if the clock cannot run out. */
    public static Optional<Ladder> of(Scorecard card, ClockRule clock) {
        if (!clock.isTimed()) {
            return Optional.empty();
        }
        SolvedBoard solved = card.solved();
        RandomGenerator seeds = new SeededRandom(
                solved.board().faces().stream().map(Face::letters).toList().hashCode());
        int possible = Totals.of(card.possible()).points();
        List<Rung> rungs = new ArrayList<>();
        int points = 0;
        for (Strength rival : Strength.values()) {
            int[] plays = IntStream.range(0, PLAYS)
                    .map(_ -> Rival.score(solved, clock, rival, new SeededRandom(seeds.nextLong())))
                    .sorted()
                    .toArray();
            points = Math.max(points, plays[PLAYS / 2]);
            rungs.add(new Rung(rival, points, Math.max(1, Math.min(points + 1, possible))));
        }
        return Optional.of(new Ladder(card.score(), List.copyOf(rungs)));
    }

    /** The ladder of a usual round among some, of which there must be at least one. */
    public static Ladder meanOf(List<Ladder> ladders) {
        return new Ladder(
                mean(ladders, Ladder::score),
                Stream.of(Strength.values())
                        .map(rival -> new Rung(
                                rival,
                                mean(ladders, ladder -> ladder.rung(rival).points()),
                                mean(ladders, ladder -> ladder.rung(rival).needed())))
                        .toList());
    }

    public boolean passes(Rung rung) {
        return score >= rung.needed();
    }

    /** The strongest rival that the score passes. */
    public Optional<Rung> reached() {
        return rungs.reversed().stream().filter(this::passes).findFirst();
    }

    public Optional<Rung> next() {
        return rungs.stream().filter(rung -> !passes(rung)).findFirst();
    }

    /** How many more points would have passed the next rival. */
    public int shortfall() {
        return next().map(rung -> rung.needed() - score).orElse(0);
    }

    public Level level() {
        return reached().map(rung -> Level.of(rung.rival())).orElse(Level.NONE);
    }

    private Rung rung(Strength rival) {
        return rungs.stream().filter(rung -> rung.rival() == rival).findFirst().orElseThrow();
    }

    private static int mean(List<Ladder> ladders, ToIntFunction<Ladder> value) {
        return (int) Math.round(ladders.stream().mapToInt(value).average().orElseThrow());
    }
}
