package wordtray.core.players;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import wordtray.core.rivals.Find;
import wordtray.core.round.Entry;
import wordtray.core.round.Referee;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;

/**
 * A player, a guest, a rival or a friend in one round, with what they entered in it.
 *
 * @param minLength their own shortest word, which counts where it is longer than the rules'
 * @param entries a rival's are all known from the start, and may go on past the end of the round
 */
public record Participant(Nametag who, Input input, int minLength, Role role, List<Entry> entries) {
    public Participant {
        entries = List.copyOf(entries);
    }

    /** Someone who plays by the rules as they are, and has entered nothing yet. */
    public static Participant of(Nametag who, Input input) {
        return new Participant(who, input, 0, Role.USUAL, List.of());
    }

    public ParticipantId id() {
        return who.id();
    }

    /** The text of every entry, good or not. */
    public List<String> words() {
        return entries.stream().map(entry -> entry.ruling().word()).toList();
    }

    public Participant withEntries(List<Entry> others) {
        return new Participant(who, input, minLength, role, others);
    }

    public Participant withMinLength(int letters) {
        return new Participant(who, input, letters, role, entries);
    }

    public Participant keeping(Predicate<Entry> wanted) {
        return withEntries(entries.stream().filter(wanted).toList());
    }

    /** This participant with some finds, judged in turn, in place of their entries. */
    public Participant finding(List<Find> finds, SolvedBoard solved) {
        Referee referee = new Referee(solved, rules(solved.rules()));
        return withEntries(finds.stream()
                .map(find -> new Entry(referee.judge(find.word()), find.at()))
                .toList());
    }

    /** This participant with their words judged afresh. */
    public Participant judgedBy(SolvedBoard solved) {
        return finding(
                entries.stream()
                        .map(entry -> new Find(entry.ruling().word(), entry.at()))
                        .toList(),
                solved);
    }

    /** This participant as far as some time into the round. */
    public Participant until(Duration time) {
        return keeping(entry -> entry.at().compareTo(time) <= 0);
    }

    /** A round's rules, as they apply to this participant. */
    public RuleSet rules(RuleSet common) {
        return common.withMinLength(Math.max(minLength, common.minLength()));
    }
}
