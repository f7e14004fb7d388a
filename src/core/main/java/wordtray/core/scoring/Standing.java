package wordtray.core.scoring;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Role;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;

/**
 * How one player did against the others.
 *
 * @param place from 1; players with equal points share one
 * @param claims the words that scored, then the shared ones, then the rejected ones, each in ascending order
 */
public record Standing(Nametag who, Role role, int place, int points, List<Claim> claims) {
    /** What a child's points are multiplied by. */
    private static final int CHILD_FACTOR = 2;

    /** A shared word is a good word that an opponent found too, and so scores nothing. */
    public record Claim(Ruling ruling, boolean shared, int points) {
        /** A word that nobody contests. */
        public static Claim alone(Ruling ruling, Role role) {
            return new Claim(ruling, false, (role.child() ? CHILD_FACTOR : 1) * ruling.points());
        }
    }

    /**
     * Cancels the words that are shared, if the scoring does. Team-mates cancel nothing. The players keep their order.
     */
    public static List<Standing> of(List<Participant> players, Scoring scoring) {
        Map<String, Set<ParticipantId>> sides = new HashMap<>();
        for (Participant player : scoring == Scoring.CANCEL ? players : List.<Participant>of()) {
            player.entries().stream()
                    .map(Entry::ruling)
                    .filter(Ruling::isAccepted)
                    .forEach(ruling -> sides.computeIfAbsent(ruling.word(), _ -> new HashSet<>())
                            .add(player.role().side(player.who()).id()));
        }
        List<List<Claim>> claims =
                players.stream().map(player -> claims(player, sides)).toList();
        List<Integer> points = claims.stream()
                .map(own -> own.stream().mapToInt(Claim::points).sum())
                .toList();
        return IntStream.range(0, players.size())
                .mapToObj(player -> new Standing(
                        players.get(player).who(),
                        players.get(player).role(),
                        1
                                + (int) points.stream()
                                        .filter(other -> other > points.get(player))
                                        .count(),
                        points.get(player),
                        claims.get(player)))
                .toList();
    }

    /** The standings of a lesson, in which each target is one point and any other word none. */
    public static List<Standing> inLesson(List<Participant> players, List<String> targets) {
        return of(
                players.stream()
                        .map(player -> new Participant(
                                player.who(),
                                player.input(),
                                player.minLength(),
                                player.role().asChild(false),
                                player.entries().stream()
                                        .map(entry -> new Entry(inLesson(entry.ruling(), targets), entry.at()))
                                        .toList()))
                        .toList(),
                Scoring.EVERY_WORD);
    }

    public static Ruling inLesson(Ruling ruling, List<String> targets) {
        return new Ruling(
                ruling.word(), ruling.verdict(), ruling.isAccepted() && targets.contains(ruling.word()) ? 1 : 0);
    }

    /** Whom the player scores for: their team, or else themselves. */
    public Nametag side() {
        return role.side(who);
    }

    /** The points of some players together, counting only some words. Each word counts once, at its best. */
    public static int pooled(List<Standing> players, Predicate<String> counted) {
        return players.stream()
                .flatMap(player -> player.claims().stream())
                .filter(claim -> counted.test(claim.ruling().word()))
                .collect(Collectors.toMap(claim -> claim.ruling().word(), Claim::points, Math::max))
                .values()
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    private static List<Claim> claims(Participant player, Map<String, Set<ParticipantId>> sides) {
        return player.entries().stream()
                .map(Entry::ruling)
                .map(ruling -> claim(
                        ruling,
                        player.role(),
                        sides.getOrDefault(ruling.word(), Set.of()).size() > 1))
                .sorted(Comparator.comparing((Claim claim) -> !claim.ruling().isAccepted())
                        .thenComparing(Claim::shared)
                        .thenComparing(claim -> claim.ruling().word()))
                .toList();
    }

    private static Claim claim(Ruling ruling, Role role, boolean contested) {
        return ruling.isAccepted() && contested && !role.child()
                ? new Claim(ruling, true, 0)
                : Claim.alone(ruling, role);
    }
}
