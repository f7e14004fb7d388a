package wordtray.core.contest;

import java.time.Duration;
import java.util.List;

/** Someone else on the same board: a computer rival, a friend who sent a challenge, or a player at the table. */
public record Opponent(Contestant who, List<Find> finds) {
    /** Text that is offered as a word. It has not been judged. */
    public record Find(String word, Duration at) {}

    public Opponent {
        finds = List.copyOf(finds);
    }

    /** A player whose words are all known from the start. */
    public static Opponent of(Contestant who, List<String> words) {
        return new Opponent(
                who, words.stream().map(word -> new Find(word, Duration.ZERO)).toList());
    }

    public List<String> words() {
        return finds.stream().map(Find::word).toList();
    }

    /** This player as far as some time into the round. */
    public Opponent until(Duration time) {
        return new Opponent(
                who,
                finds.stream().filter(find -> find.at().compareTo(time) <= 0).toList());
    }
}
