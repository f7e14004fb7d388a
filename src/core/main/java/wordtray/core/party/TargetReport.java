package wordtray.core.party;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Standing;
import wordtray.core.history.PlayedRound;

/** Which targets each person found, over the rounds of a match that they played in. */
public record TargetReport(List<Pupil> pupils) {
    /** The word is as it is written, and its board is counted from 1. */
    public record Mark(int board, String word, boolean found) {}

    public record Pupil(Contestant who, List<Mark> marks) {
        public List<String> missed() {
            return marks.stream().filter(mark -> !mark.found()).map(Mark::word).toList();
        }
    }

    /** A word that was cancelled for being shared was still found. Computer rivals are left out. */
    public static TargetReport of(List<PlayedRound> rounds) {
        Map<Contestant, List<Mark>> marks = new LinkedHashMap<>();
        for (PlayedRound round : rounds) {
            int board =
                    round.game().targets().place().map(place -> place.board()).orElse(1);
            for (Standing player : round.standings()) {
                Set<String> found = player.claims().stream()
                        .filter(claim -> claim.ruling().isAccepted())
                        .map(claim -> claim.ruling().word())
                        .collect(Collectors.toSet());
                round.game().targets().words().stream()
                        .filter(round.game().rulesOf(player.who())::isLongEnough)
                        .forEach(word -> marks.computeIfAbsent(player.who(), _ -> new ArrayList<>())
                                .add(new Mark(board, round.game().spelling(word), found.contains(word))));
            }
        }
        return new TargetReport(marks.entrySet().stream()
                .filter(pupil -> !(pupil.getKey() instanceof Contestant.Computer))
                .map(pupil -> new Pupil(pupil.getKey(), List.copyOf(pupil.getValue())))
                .toList());
    }
}
