package wordtray.core.contest;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** The players' points once shared words are cancelled. A round that was played alone has none. */
public record Scoreline(List<Score> scores) {
    public record Score(Contestant who, int points) {}

    public static Scoreline of(List<Standing> standings) {
        return new Scoreline(standings.stream()
                .map(player -> new Score(player.who(), player.points()))
                .toList());
    }

    public static Scoreline ofSides(int team, int board) {
        return new Scoreline(List.of(new Score(Contestant.Side.TEAM, team), new Score(Contestant.Side.BOARD, board)));
    }

    /** The running totals of some rounds, for the players of the last. */
    public static Scoreline sum(List<Scoreline> rounds) {
        List<Score> latest = rounds.isEmpty() ? List.of() : rounds.getLast().scores();
        return new Scoreline(latest.stream()
                .map(score -> new Score(
                        score.who(),
                        rounds.stream()
                                .mapToInt(round -> round.pointsOf(score.who()))
                                .sum()))
                .toList());
    }

    /** 0 for someone who did not play. */
    public int pointsOf(Contestant who) {
        return scores.stream()
                .filter(score -> score.who().equals(who))
                .mapToInt(Score::points)
                .sum();
    }

    /** From 1. Players with equal points share a place. */
    public int placeOf(Contestant who) {
        int own = pointsOf(who);
        return 1 + (int) scores.stream().filter(score -> score.points() > own).count();
    }

    public boolean isEmpty() {
        return scores.isEmpty();
    }

    /** The highest first. Players with equal points keep their order. */
    public List<Score> ranked() {
        return scores.stream()
                .sorted(Comparator.comparingInt(Score::points).reversed())
                .toList();
    }

    /** More than one if they tie. */
    public List<Contestant> winners() {
        int most = scores.stream().mapToInt(Score::points).max().orElse(0);
        return scores.stream()
                .filter(score -> score.points() == most)
                .map(Score::who)
                .toList();
    }

    /** Whether the player whose round it is has won it outright. */
    public boolean isWon() {
        return winners().equals(List.of(new Contestant.You()));
    }

    /** Nothing in a round at a party, which is nobody's own. */
    public OptionalInt ownPoints() {
        return scores.stream()
                .filter(score -> score.who() instanceof Contestant.You)
                .mapToInt(Score::points)
                .findFirst();
    }
}
