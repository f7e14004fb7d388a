package wordtray.core.contest;

import java.time.Duration;
import java.util.List;
import wordtray.core.rules.RuleSet;

/**
 * Someone else on the same board: a computer rival, a friend who sent a challenge, or a player at a party.
 *
 * @param minLength their own shortest word, which counts where it is longer than the rules'
 */
public record Opponent(Contestant who, Input input, int minLength, List<Find> finds) {
    /** Text that is offered as a word. It has not been judged. */
    public record Find(String word, Duration at) {}

    public Opponent {
        finds = List.copyOf(finds);
    }

    /** A rival or a challenger, who plays by the rules as they are. */
    public Opponent(Contestant who, List<Find> finds) {
        this(who, who instanceof Contestant.Computer ? Input.COMPUTER : Input.PENCIL, 0, finds);
    }

    /** A player whose words are all known from the start. */
    public static Opponent of(Contestant who, List<String> words) {
        return new Opponent(who, List.of()).withWords(words);
    }

    public List<String> words() {
        return finds.stream().map(Find::word).toList();
    }

    public Opponent withFinds(List<Find> others) {
        return new Opponent(who, input, minLength, others);
    }

    /** The same player with words that have no times. */
    public Opponent withWords(List<String> words) {
        return withFinds(
                words.stream().map(word -> new Find(word, Duration.ZERO)).toList());
    }

    /** This player as far as some time into the round. */
    public Opponent until(Duration time) {
        return withFinds(
                finds.stream().filter(find -> find.at().compareTo(time) <= 0).toList());
    }

    /** A round's rules, as they apply to this player. */
    public RuleSet rules(RuleSet common) {
        return common.withMinLength(Math.max(minLength, common.minLength()));
    }
}
