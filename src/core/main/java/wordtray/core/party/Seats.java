package wordtray.core.party;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;

/** Who is at a party, in the order that they came. No two have the same name, so a name stands for a seat. */
public record Seats(List<Seat> all) {
    public static final int MOST = 60;
    public static final Seats NONE = new Seats(List.of());

    public Seats {
        all = List.copyOf(all);
    }

    public boolean isFull() {
        return all.size() >= MOST;
    }

    public boolean has(Input input) {
        return all.stream().anyMatch(seat -> seat.input() == input);
    }

    /** One more seat, unless they are full or the keyboard is taken. A name that is in use gets a number. */
    public Seats with(Contestant who, Input input, String token) {
        if (isFull() || (input == Input.KEYBOARD && has(input))) {
            return this;
        }
        return new Seats(Stream.concat(all.stream(), Stream.of(new Seat(nextNumber(), free(who), input, 0, token)))
                .toList());
    }

    /** These with a seat that was removed, in its old place if that is free. Someone who has come back needs none. */
    public Seats withAgain(Seat seat) {
        if (isTaken(seat.who())) {
            return this;
        }
        Seats added = with(seat.who(), seat.input(), seat.token());
        if (added.equals(this) || find(seat.number()).isPresent()) {
            return added.change(nextNumber(), again -> again.withMinLength(seat.minLength()));
        }
        return new Seats(Stream.concat(all.stream(), Stream.of(seat))
                .sorted(Comparator.comparingInt(Seat::number))
                .toList());
    }

    public Optional<Seat> find(int number) {
        return all.stream().filter(seat -> seat.number() == number).findFirst();
    }

    public Seats without(int number) {
        return new Seats(all.stream().filter(seat -> seat.number() != number).toList());
    }

    public Seats renamed(int number, Contestant who) {
        return change(
                number,
                seat -> new Seat(number, without(number).free(who), seat.input(), seat.minLength(), seat.token()));
    }

    public Seats change(int number, UnaryOperator<Seat> change) {
        return new Seats(all.stream()
                .map(seat -> seat.number() == number ? change.apply(seat) : seat)
                .toList());
    }

    private int nextNumber() {
        return all.stream().mapToInt(Seat::number).max().orElse(0) + 1;
    }

    private Contestant free(Contestant wanted) {
        Contestant who = wanted;
        for (int number = 2; isTaken(who); number++) {
            who = switch (wanted) {
                case Contestant.Person(String name) -> new Contestant.Person(name + " " + number);
                case Contestant.Computer rival -> new Contestant.Computer(rival.strength(), number);
                default -> new Contestant.Unnamed(number - 1);
            };
        }
        return who;
    }

    private boolean isTaken(Contestant who) {
        return all.stream()
                .map(Seat::who)
                .anyMatch(other -> other.equals(who)
                        || (other instanceof Contestant.Person(String one)
                                && who instanceof Contestant.Person(String two)
                                && one.equalsIgnoreCase(two)));
    }
}
