package wordtray.core.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Input;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Strength;
import wordtray.core.round.Puzzle;
import wordtray.core.round.Ruling;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;

class ContestTest {
    private static final Puzzle PUZZLE =
            new Puzzle(Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten ear sea tear tears"), true);
    private static final Contestant ANN = new Contestant.Person("Ann");
    private static final Contestant BO = new Contestant.Person("Bo");
    private static final Seats SEATS =
            Seats.NONE.with(ANN, Input.PHONE, "a").with(BO, Input.PHONE, "b").change(2, seat -> seat.withMinLength(4));

    private static Contest contest() {
        return new Contest(PUZZLE, SEATS.all().stream().map(Seat::player).toList());
    }

    private static Verdict enter(Contest contest, Contestant who, String word) {
        return contest.enter(who, new Attempt.Typed(word), Duration.ZERO, text -> !text.equals("ars"))
                .getFirst()
                .verdict();
    }

    @Test
    void eachSeatHasItsOwnShortestWord() {
        Contest contest = contest();

        assertThat(enter(contest, ANN, "tea")).isEqualTo(Verdict.ACCEPTED);
        assertThat(enter(contest, BO, "tea")).isEqualTo(Verdict.TOO_SHORT);
        assertThat(contest.enter(BO, new Attempt.Traced(Drawn.trace("00 01 02 11")), Duration.ZERO, _ -> true))
                .containsExactly(new Ruling("tear", Verdict.ACCEPTED, 1));
    }

    @Test
    void onlyGoodWordsAndDecentDisputesAreKept() {
        Contest contest = contest();
        Stream.of("TEA", "tea", "zzz", "ner", "ner", "ars", "te\na").forEach(word -> enter(contest, ANN, word));

        assertThat(contest.players().getFirst().words()).containsExactly("tea", "ner");
    }

    @Test
    void aLatecomerJoinsAndWhoeverLeavesTakesTheirWords() {
        Contest contest = contest();
        Contestant cy = new Contestant.Person("Cy");
        enter(contest, ANN, "tea");

        contest.seat(SEATS.with(cy, Input.PHONE, "c")
                .with(new Contestant.Computer(Strength.KEEN, 1), Input.COMPUTER, "")
                .without(1));

        assertThat(contest.players()).map(Opponent::who).containsExactly(BO, cy);
        assertThat(contest.enter(ANN, new Attempt.Typed("ten"), Duration.ZERO, _ -> true))
                .isEmpty();
    }

    @Property(seed = "1")
    void sendingEverythingAgainToARestartedHostChangesNothing(@ForAll("words") List<String> words) {
        Contest first = contest();
        words.forEach(word -> enter(first, ANN, word));
        Contest restarted = new Contest(PUZZLE, first.players());

        words.forEach(word -> assertThat(enter(restarted, ANN, word)).isNotEqualTo(Verdict.ACCEPTED));

        assertThat(restarted.players()).isEqualTo(first.players());
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.oneOf(
                        Arbitraries.of("tea", "TEN", "tears"),
                        Arbitraries.strings().withChars("teanrs").ofMinLength(1).ofMaxLength(5))
                .list()
                .ofMaxSize(30);
    }
}
