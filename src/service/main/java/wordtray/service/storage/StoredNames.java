package wordtray.service.storage;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Strength;
import wordtray.core.mode.Origin;

/** The names that contestants are stored under. They look like English, but they are keys, and never change. */
public final class StoredNames {
    private static final Map<Strength, String> RIVALS = Map.of(
            Strength.BEGINNER,
            "Beginner",
            Strength.CASUAL,
            "Casual",
            Strength.KEEN,
            "Keen",
            Strength.EXPERT,
            "Expert",
            Strength.MASTER,
            "Master");

    private StoredNames() {}

    public static String of(Contestant who) {
        return switch (who) {
            case Contestant.You _ -> throw new IllegalArgumentException("The player is no opponent");
            case Contestant.Person(String name) -> name;
            case Contestant.Seat(int number) -> "Player " + number;
            case Contestant.Computer(Strength strength, int number) ->
                RIVALS.get(strength) + (number == 1 ? "" : " " + number);
        };
    }

    /** Whoever has a name at a seat of the table, from 1. */
    public static Contestant atTable(String name, int seat) {
        Contestant unnamed = new Contestant.Seat(seat);
        return name.equals(of(unnamed)) ? unnamed : new Contestant.Person(name);
    }

    /** The origin tells a rival from a friend who happens to have its name. */
    static Contestant read(String name, Origin origin, int seat) {
        return switch (origin) {
            case SHARED, DAILY, LATE_DAILY -> new Contestant.Person(name);
            case TABLE -> atTable(name, seat);
            default -> rival(name, seat);
        };
    }

    private static Contestant rival(String name, int seat) {
        return Stream.of(Strength.values())
                .flatMap(strength -> IntStream.rangeClosed(1, seat)
                        .<Contestant>mapToObj(number -> new Contestant.Computer(strength, number)))
                .filter(rival -> of(rival).equals(name))
                .findFirst()
                .orElse(new Contestant.Person(name));
    }
}
