package wordtray.service.party;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordtray.core.mode.Round;
import wordtray.core.party.Award;
import wordtray.core.party.Awards;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;

/**
 * A party at one moment, apart from its clock and the words that are coming in.
 *
 * @param round the one that is being played or was just played, as it was when the phase last changed
 * @param earlier the match's rounds before that one, in their order
 * @param ending only from the reveal on
 * @param connected the tokens of the seats whose phones are in touch
 */
public record PartyState(
        Party party,
        Optional<Round> round,
        List<Reveal> earlier,
        Optional<Ending> ending,
        Set<String> connected,
        List<Request> requests) {
    /** How the latest round came out, with the match's awards if that was its last. */
    public record Ending(Reveal reveal, List<Award> awards) {}

    static PartyState of(Party party, List<Reveal> earlier) {
        return new PartyState(party, Optional.empty(), earlier, Optional.empty(), Set.of(), List.of());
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

    public Optional<Reveal> reveal() {
        return ending.map(Ending::reveal);
    }

    public List<Award> awards() {
        return ending.map(Ending::awards).orElse(List.of());
    }

    /** The points of the match's earlier rounds. */
    public List<Scoreline> earlierPoints() {
        return earlier.stream().map(Reveal::scoreline).toList();
    }

    /** The latest round's points, under the names that the seats have now. There must be a reveal. */
    public Scoreline points() {
        return new Scoreline(reveal().orElseThrow().scoreline().scores().stream()
                .map(score -> new Scoreline.Score(current(score.who()), score.points()))
                .toList());
    }

    /** The match's totals. There must be a reveal. */
    public Scoreline totals() {
        return Scoreline.sum(
                Stream.concat(earlierPoints().stream(), Stream.of(points())).toList());
    }

    /** Someone as their seat shows them now, if they still have one. */
    public Nametag current(Nametag who) {
        return seats().stream()
                .map(Seat::who)
                .filter(now -> now.is(who.id()))
                .findFirst()
                .orElse(who);
    }

    /** The seats, with the win of a match that has just ended. */
    public Seats seatsWithWins() {
        return party.isMatchOver() ? party.seats().after(totals()) : party.seats();
    }

    PartyState with(Party other) {
        return new PartyState(other, round, earlier, ending, connected, requests);
    }

    PartyState withRequests(List<Request> others) {
        return new PartyState(party, round, earlier, ending, connected, others);
    }

    PartyState in(Phase phase, Round latest) {
        Optional<Ending> ended = Optional.of(latest)
                .filter(_ -> phase == Phase.REVEAL || phase == Phase.RESULT)
                .map(Reveal::of)
                .map(reveal -> new Ending(
                        reveal,
                        party.match().isLastRound() && !party.match().scoring().isLesson()
                                ? Awards.of(Stream.concat(earlier.stream(), Stream.of(reveal))
                                        .toList())
                                : List.of()));
        return new PartyState(party.in(phase), Optional.of(latest), earlier, ended, connected, requests);
    }

    /** This party, before the next round of this match or the first of another. */
    PartyState before(Match match) {
        List<Reveal> played = match.token() == party.match().token()
                ? Stream.concat(earlier.stream(), reveal().stream()).toList()
                : List.of();
        return new PartyState(
                party.withSeats(seatsWithWins()).withMatch(match).in(Phase.LOBBY),
                Optional.empty(),
                played,
                Optional.empty(),
                connected,
                requests);
    }

    /** This party, now that a finished round has been given other words. */
    PartyState corrected(Round other) {
        List<Reveal> played = earlier.stream()
                .map(old -> old.round().token() == other.token() ? Reveal.of(other) : old)
                .toList();
        PartyState next = new PartyState(party, round, played, ending, connected, requests);
        return round.map(latest -> next.in(phase(), latest.token() == other.token() ? other : latest))
                .orElse(next);
    }

    PartyState withConnection(String seat, boolean inTouch) {
        Stream<String> others = connected.stream().filter(token -> !token.equals(seat));
        return new PartyState(
                party,
                round,
                earlier,
                ending,
                Set.copyOf((inTouch ? Stream.concat(others, Stream.of(seat)) : others).toList()),
                requests);
    }
}
