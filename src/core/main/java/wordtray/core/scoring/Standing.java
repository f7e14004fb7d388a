package wordtray.core.scoring;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;

/**
 * How one player did against the others.
 *
 * @param place from 1; players with equal points share one
 * @param claims the words that scored, then the shared ones, then the rejected ones, each in ascending order
 */
public record Standing(Nametag who, int place, int points, List<Claim> claims) {
    /** A shared word is a good word that another player found too, and so scores for nobody. */
    public record Claim(Ruling ruling, boolean shared) {
        public int points() {
            return shared ? 0 : ruling.points();
        }
    }

    /** Cancels the words that are shared, if the scoring does. The participants keep their order. */
    public static List<Standing> of(List<Participant> players, Scoring scoring) {
        List<List<Ruling>> rulings = players.stream()
                .map(player -> player.entries().stream().map(Entry::ruling).toList())
                .toList();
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

    private static List<Claim> claims(List<Ruling> rulings, Map<String, Long> finders) {
        return rulings.stream()
                .map(ruling -> new Claim(ruling, ruling.isAccepted() && finders.getOrDefault(ruling.word(), 0L) > 1))
                .sorted(Comparator.comparing((Claim claim) -> !claim.ruling().isAccepted())
                        .thenComparing(Claim::shared)
                        .thenComparing(claim -> claim.ruling().word()))
                .toList();
    }
}
