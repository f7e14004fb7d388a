package wordtray.service.storage;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Strength;
import wordtray.core.mode.Origin;
import wordtray.core.party.Seats;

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

    private static final Pattern UNNAMED = Pattern.compile("Player ([1-9]\\d{0,2})");

    private StoredNames() {}

    public static String of(Contestant who) {
        return switch (who) {
            case Contestant.You _, Contestant.Side _ -> throw new IllegalArgumentException("No opponent: " + who);
            case Contestant.Person(String name) -> name;
            case Contestant.Unnamed(int number) -> "Player " + number;
            case Contestant.Computer(Strength strength, int number) ->
                RIVALS.get(strength) + (number == 1 ? "" : " " + number);
        };
    }

    /** The person at a party who goes by a name, which may be empty. */
    public static Contestant person(String name) {
        Matcher unnamed = UNNAMED.matcher(name.isEmpty() ? "Player 1" : name);
        return unnamed.matches()
                ? new Contestant.Unnamed(Integer.parseInt(unnamed.group(1)))
                : new Contestant.Person(name);
    }

    /** The input tells a rival from a person who happens to have its name. */
    static Contestant read(String name, Input input, Origin origin) {
        if (input == Input.COMPUTER) {
            return rival(name);
        }
        return origin == Origin.TABLE ? person(name) : new Contestant.Person(name);
    }

    private static Contestant rival(String name) {
        return Stream.of(Strength.values())
                .flatMap(strength -> IntStream.rangeClosed(1, Seats.MOST)
                        .<Contestant>mapToObj(number -> new Contestant.Computer(strength, number)))
                .filter(rival -> of(rival).equals(name))
                .findFirst()
                .orElse(new Contestant.Person(name));
    }
}
