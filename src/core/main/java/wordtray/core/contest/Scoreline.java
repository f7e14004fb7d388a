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

    /** Nothing in a round at the table, which is nobody's own. */
    public OptionalInt ownPoints() {
        return scores.stream()
                .filter(score -> score.who() instanceof Contestant.You)
                .mapToInt(Score::points)
                .findFirst();
    }
}
