package wordtray.service.party;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.mode.Round;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Seat;
import wordtray.core.players.Input;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;

/**
 * A party at one moment, apart from its clock and the words that are coming in.
 *
 * @param round the one that is being played or was just played, as it was when the phase last changed
 * @param earlier the points of the match's rounds before that one, by their tokens
 * @param reveal only from the reveal on
 * @param connected the tokens of the seats whose phones are in touch
 */
public record PartyState(
        Party party,
        Optional<Round> round,
        Map<Long, Scoreline> earlier,
        Optional<Reveal> reveal,
        Set<String> connected) {
    static PartyState of(Party party, Map<Long, Scoreline> earlier) {
        return new PartyState(party, Optional.empty(), earlier, Optional.empty(), Set.of());
    }

    public Phase phase() {
        return party.phase();
    }

    public List<Seat> seats() {
        return party.seats().all();
    }

    public boolean isAway(Seat seat) {
        return seat.input() == Input.PHONE && !connected.contains(seat.token());
    }

    /** The match's totals, if the latest round has these points. */
    public Scoreline totalsWith(Scoreline latest) {
        return Scoreline.sum(
                Stream.concat(earlier.values().stream(), Stream.of(latest)).toList());
    }

    /** The match's totals. There must be a reveal. */
    public Scoreline totals() {
        return totalsWith(reveal.orElseThrow().scoreline());
    }

    PartyState with(Party other) {
        return new PartyState(other, round, earlier, reveal, connected);
    }

    PartyState in(Phase phase, Round latest) {
        boolean revealed = phase == Phase.REVEAL || phase == Phase.RESULT;
        return new PartyState(
                party.in(phase),
                Optional.of(latest),
                earlier,
                revealed ? Optional.of(Reveal.of(latest)) : Optional.empty(),
                connected);
    }

    /** This party, before the next round of this match or the first of another. */
    PartyState before(Match match) {
        Map<Long, Scoreline> played = new HashMap<>();
        if (match.token() == party.match().token()) {
            played.putAll(earlier);
            reveal.ifPresent(last -> played.put(last.round().token(), last.scoreline()));
        }
        return new PartyState(
                party.withMatch(match).in(Phase.LOBBY),
                Optional.empty(),
                Map.copyOf(played),
                Optional.empty(),
                connected);
    }

    /** This party, now that a finished round has been given other words. */
    PartyState corrected(Round other) {
        if (round.filter(latest -> latest.token() == other.token()).isPresent()) {
            return in(phase(), other);
        }
        Map<Long, Scoreline> played = new HashMap<>(earlier);
        played.computeIfPresent(other.token(), (_, _) -> other.scoreline());
        return new PartyState(party, round, Map.copyOf(played), reveal, connected);
    }

    PartyState withConnection(String seat, boolean inTouch) {
        Stream<String> others = connected.stream().filter(token -> !token.equals(seat));
        return new PartyState(
                party,
                round,
                earlier,
                reveal,
                Set.copyOf((inTouch ? Stream.concat(others, Stream.of(seat)) : others).toList()));
    }
}
