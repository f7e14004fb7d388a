package wordtray.core.scoring;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Side;

/**
 * Everyone's points in a round, or in several together. A round that was played alone has none.
 *
 * @param owner the player whose own round it is, if it is anyone's
 */
public record Scoreline(List<Score> scores, Optional<ParticipantId> owner) {

    public record Score(Nametag who, int points) {}

    public Scoreline(List<Score> scores) {
        this(scores, Optional.empty());
    }

    public static Scoreline ofSides(int team, int board) {
        return new Scoreline(List.of(new Score(Nametag.of(Side.TEAM), team), new Score(Nametag.of(Side.BOARD), board)));
    }

    /** The running totals of some rounds, for those who played the last. */
    public static Scoreline sum(List<Scoreline> rounds) {
        List<Score> latest = rounds.isEmpty() ? List.of() : rounds.getLast().scores();
        return new Scoreline(latest.stream()
                .map(score -> new Score(
                        score.who(),
                        rounds.stream()
                                .mapToInt(round -> round.pointsOf(score.who().id()))
                                .sum()))
                .toList());
    }

    public Scoreline ownedBy(Optional<ParticipantId> player) {
        return new Scoreline(scores, player);
    }

    /** Gives 0 for someone who did not play. */
    public int pointsOf(ParticipantId id) {
        return scores.stream()
                .filter(score -> score.who().is(id))
                .mapToInt(Score::points)
                .sum();
    }

    /** Places count from 1, and those with equal points share one. */
    public int placeOf(ParticipantId id) {
        int own = pointsOf(id);
        return 1 + (int) scores.stream().filter(score -> score.points() > own).count();
    }

    public boolean isEmpty() {
        return scores.isEmpty();
    }

    /** The scores with the highest first. Equal ones keep their order. */
    public List<Score> ranked() {
        return scores.stream()
                .sorted(Comparator.comparingInt(Score::points).reversed())
                .toList();
    }

    /** Whoever has the most points, who are several if they tie. */
    public List<Nametag> winners() {
        int most = scores.stream().mapToInt(Score::points).max().orElse(0);
        return scores.stream()
                .filter(score -> score.points() == most)
                .map(Score::who)
                .toList();
    }

    /** Whether the owner has won outright. */
    public boolean isWon() {
        List<Nametag> winners = winners();
        return winners.size() == 1 && owner.filter(winners.getFirst()::is).isPresent();
    }
}
