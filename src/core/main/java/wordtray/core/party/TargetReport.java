package wordtray.core.party;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.mode.Round;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.RivalId;
import wordtray.core.scoring.Standing;

/** Which targets each person found, over the rounds of a match that they played in. */
public record TargetReport(List<Pupil> pupils) {
    /** The word is as it is written, and its board is counted from 1. */
    public record Mark(int board, String word, boolean found) {}

    public record Pupil(Nametag who, List<Mark> marks) {
        public List<String> missed() {
            return marks.stream().filter(mark -> !mark.found()).map(Mark::word).toList();
        }
    }

    /** A word that was cancelled for being shared was still found. Computer rivals are left out. */
    public static TargetReport of(List<Round> rounds) {
        Map<ParticipantId, List<Mark>> marks = new LinkedHashMap<>();
        Map<ParticipantId, Nametag> latestNames = new HashMap<>();
        for (Round round : rounds) {
            int board =
                    round.game().targets().place().map(place -> place.board()).orElse(1);
            for (Standing player : round.standings()) {
                latestNames.put(player.who().id(), player.who());
                Set<String> found = player.claims().stream()
                        .filter(claim -> claim.ruling().isAccepted())
                        .map(claim -> claim.ruling().word())
                        .collect(Collectors.toSet());
                round.game().targets().words().stream()
                        .filter(round.rulesOf(player.who().id())::isLongEnough)
                        .forEach(word -> marks.computeIfAbsent(player.who().id(), _ -> new ArrayList<>())
                                .add(new Mark(board, round.game().spelling(word), found.contains(word))));
            }
        }
        return new TargetReport(marks.entrySet().stream()
                .filter(pupil -> !(pupil.getKey() instanceof RivalId))
                .map(pupil -> new Pupil(requireNonNull(latestNames.get(pupil.getKey())), List.copyOf(pupil.getValue())))
                .toList());
    }
}
