package wordtray.core.contest;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Referee;
import wordtray.core.round.Ruling;

/**
 * How one player did against the others.
 *
 * @param place from 1; players with equal points share one
 * @param claims the words that scored, then the shared ones, then the rejected ones, each in ascending order
 */
public record Standing(Contestant who, int place, int points, List<Claim> claims) {
    /** A shared word is a good word that another player found too, and so scores for nobody. */
    public record Claim(Ruling ruling, boolean shared) {
        public int points() {
            return shared ? 0 : ruling.points();
        }
    }

    /** Judges every player's words afresh, and cancels the shared ones if the scoring does. They keep their order. */
    public static List<Standing> of(Puzzle puzzle, List<Opponent> players, Scoring scoring) {
        List<List<Ruling>> rulings =
                players.stream().map(player -> judge(puzzle, player)).toList();
        Map<String, Long> finders = rulings.stream()
                .flatMap(List::stream)
                .filter(ruling -> ruling.isAccepted() && scoring == Scoring.CANCEL)
                .collect(Collectors.groupingBy(Ruling::word, Collectors.counting()));
        List<List<Claim>> claims =
                rulings.stream().map(own -> claims(own, finders)).toList();
        List<Integer> points = claims.stream()
                .map(own -> own.stream().mapToInt(Claim::points).sum())
                .toList();
        return IntStream.range(0, players.size())
                .mapToObj(player -> new Standing(
                        players.get(player).who(),
                        1
                                + (int) points.stream()
                                        .filter(other -> other > points.get(player))
                                        .count(),
                        points.get(player),
                        claims.get(player)))
                .toList();
    }

    private static List<Ruling> judge(Puzzle puzzle, Opponent player) {
        return player.words().stream()
                .map(new Referee(puzzle, player.rules(puzzle.rules()))::judge)
                .toList();
    }

    private static List<Claim> claims(List<Ruling> rulings, Map<String, Long> finders) {
        return rulings.stream()
                .map(ruling -> new Claim(ruling, ruling.isAccepted() && finders.getOrDefault(ruling.word(), 0L) > 1))
                .sorted(Comparator.comparing((Claim claim) -> !claim.ruling().isAccepted())
                        .thenComparing(Claim::shared)
                        .thenComparing(claim -> claim.ruling().word()))
                .toList();
    }
}
