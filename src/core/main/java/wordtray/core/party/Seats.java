package wordtray.core.party;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Player;
import wordtray.core.players.RivalId;
import wordtray.core.players.Role;
import wordtray.core.players.Side;
import wordtray.core.rivals.Strength;
import wordtray.core.scoring.Scoreline;

/**
 * Who is at a party, in the order that they came. A name that is in use gets a number, so that the room can tell
 * people apart. A seat is not added if they are full, or if it wants the keyboard and that is taken.
 *
 * @param issued how many seats there have been, with those that were removed
 */
public record Seats(List<Seat> all, int issued) {
    public static final int MOST = 60;
    public static final int MOST_TEAMS = 6;
    public static final Seats NONE = new Seats(List.of(), 0);

    public Seats {
        all = List.copyOf(all);
    }

    public boolean isFull() {
        return all.size() >= MOST;
    }

    public boolean has(Input input) {
        return all.stream().anyMatch(seat -> seat.input() == input);
    }

    /** These seats and a guest's, whose name may be empty. */
    public Seats withGuest(String name, Input input, String token) {
        return with(new Seat(issued + 1, Nametag.of(new GuestId(issued + 1), name), input, token)
                .withRole(newcomersRole()));
    }

    /** These seats and one at the keyboard for a player of this computer. */
    public Seats withPlayer(Player player) {
        return with(new Seat(issued + 1, player.nametag(), Input.KEYBOARD, "")
                .withRole(newcomersRole().asChild(player.child())));
    }

    public Seats withRival(Strength strength) {
        RivalId id = RivalId.next(strength, all.stream().map(Seat::id).toList());
        return with(new Seat(issued + 1, Nametag.of(id), Input.COMPUTER, "").withRole(newcomersRole()));
    }

    /** These seats and another, in the order of their numbers. A seat that was removed can be put back so. */
    public Seats with(Seat seat) {
        if (isFull()
                || (seat.input() == Input.KEYBOARD && has(Input.KEYBOARD))
                || all.stream().map(Seat::id).anyMatch(seat.id()::equals)) {
            return this;
        }
        return new Seats(
                Stream.concat(
                                all.stream(),
                                Stream.of(seat.withName(freeName(seat.who().name()))))
                        .sorted(Comparator.comparingInt(Seat::number))
                        .toList(),
                Math.max(issued, seat.number()));
    }

    public Optional<Seat> find(int number) {
        return all.stream().filter(seat -> seat.number() == number).findFirst();
    }

    public Seats without(int number) {
        return new Seats(all.stream().filter(seat -> seat.number() != number).toList(), issued);
    }

    public Seats renamed(int number, String name) {
        return change(number, seat -> seat.withName(without(number).freeName(name)));
    }

    public Seats change(int number, UnaryOperator<Seat> change) {
        return each(seat -> seat.number() == number ? change.apply(seat) : seat);
    }

    /** The highest team that has a seat, or 0 if everyone plays for themselves. */
    public int teams() {
        return all.stream().mapToInt(seat -> seat.role().team()).max().orElse(0);
    }

    /** These seats dealt at random into teams that are as even as can be. With none, each plays for itself. */
    public Seats inTeams(int teams, RandomGenerator random) {
        List<Seat> order = new ArrayList<>(all);
        Collections.shuffle(order, random);
        return each(seat -> seat.withRole(seat.role().inTeam(teams == 0 ? 0 : 1 + order.indexOf(seat) % teams)));
    }

    /** These seats, with one more win for each that won a match with some totals. Nobody wins with no points. */
    public Seats after(Scoreline totals) {
        List<ParticipantId> winners = totals.winners().stream()
                .map(Nametag::id)
                .filter(id -> totals.pointsOf(id) > 0)
                .toList();
        return each(seat -> winners.contains(seat.side().id()) || winners.contains(Side.TEAM) ? seat.afterWin() : seat);
    }

    private Seats each(UnaryOperator<Seat> change) {
        return new Seats(all.stream().map(change).toList(), issued);
    }

    /** Where there are teams, a newcomer joins the smallest. */
    private Role newcomersRole() {
        List<Integer> teams = all.stream().map(seat -> seat.role().team()).toList();
        return Role.USUAL.inTeam(IntStream.rangeClosed(1, teams())
                .boxed()
                .min(Comparator.comparingInt(team -> Collections.frequency(teams, team)))
                .orElse(0));
    }

    private String freeName(String wanted) {
        return Nametag.freeName(
                wanted, all.stream().map(seat -> seat.who().name()).toList());
    }
}
