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
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Ruling;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;

class PartyRefereeTest {
    private static final SolvedBoard SOLVED = new SolvedBoard(
            Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten ear sea tear tears"), true);
    private static final Nametag ANN = Nametag.of(new GuestId(1), "Ann");
    private static final Nametag BO = Nametag.of(new GuestId(2), "Bo");
    private static final Seats SEATS = Seats.NONE
            .withGuest("Ann", Input.PHONE, "a")
            .withGuest("Bo", Input.PHONE, "b")
            .change(2, seat -> seat.withMinLength(4));

    private static PartyReferee referee() {
        return new PartyReferee(
                SOLVED, List.of(), SEATS.all().stream().map(Seat::participant).toList());
    }

    private static Verdict enter(PartyReferee referee, Nametag who, String word) {
        return referee.enter(who.id(), new Attempt.Typed(word), Duration.ZERO, text -> !text.equals("ars"))
                .getFirst()
                .verdict();
    }

    @Test
    void eachSeatHasItsOwnShortestWord() {
        PartyReferee referee = referee();

        assertThat(enter(referee, ANN, "tea")).isEqualTo(Verdict.ACCEPTED);
        assertThat(enter(referee, BO, "tea")).isEqualTo(Verdict.TOO_SHORT);
        assertThat(referee.enter(BO.id(), new Attempt.Traced(Drawn.trace("00 01 02 11")), Duration.ZERO, _ -> true))
                .containsExactly(new Ruling("tear", Verdict.ACCEPTED, 1));
    }

    @Test
    void onlyGoodWordsAndDecentDisputesAreKept() {
        PartyReferee referee = referee();
        Stream.of("TEA", "tea", "zzz", "ner", "ner", "ars", "te\na").forEach(word -> enter(referee, ANN, word));

        assertThat(referee.participants().getFirst().words()).containsExactly("tea", "ner");
    }

    @Test
    void aLatecomerJoinsAndWhoeverLeavesTakesTheirWords() {
        PartyReferee referee = referee();
        Nametag cy = Nametag.of(new GuestId(3), "Cy");
        enter(referee, ANN, "tea");

        referee.seat(
                SEATS.withGuest("Cy", Input.PHONE, "c").withRival(Strength.KEEN).without(1));

        assertThat(referee.participants()).map(Participant::who).containsExactly(BO, cy);
        assertThat(referee.enter(ANN.id(), new Attempt.Typed("ten"), Duration.ZERO, _ -> true))
                .isEmpty();
    }

    @Property(seed = "1")
    void sendingEverythingAgainToARestartedHostChangesNothing(@ForAll("words") List<String> words) {
        PartyReferee first = referee();
        words.forEach(word -> enter(first, ANN, word));
        PartyReferee restarted = new PartyReferee(SOLVED, List.of(), first.participants());

        words.forEach(word -> assertThat(enter(restarted, ANN, word)).isNotEqualTo(Verdict.ACCEPTED));

        assertThat(restarted.participants()).isEqualTo(first.participants());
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
