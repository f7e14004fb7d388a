package wordtray.core.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;

class RoundRunnerTest {

    private static final ClockRule LIMIT = ClockRule.fixed(Duration.ofSeconds(90));
    private static final String WORDS = "qat quat qua quit qis tau at tat chaps";

    private long nanos;

    private RoundRunner start(String board, RuleSet rules, String words) {
        RoundRunner round = new RoundRunner(
                new SolvedBoard(Drawn.board(board), rules, Drawn.dictionary(words), true), LIMIT, () -> nanos);
        round.resume();
        return round;
    }

    private RoundRunner start() {
        return start("QuAT/UI#", RuleSet.HOUSE, WORDS);
    }

    private void pass(int seconds) {
        nanos += Duration.ofSeconds(seconds).toNanos();
    }

    private static List<String> said(List<Entry> entries) {
        return entries.stream()
                .map(Entry::ruling)
                .map(ruling -> ruling.word() + " " + ruling.verdict() + " " + ruling.points())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "zz,zz TOO_SHORT 0",
        "zzz,zzz NOT_ON_BOARD 0",
        "tat,tat NOT_ON_BOARD 0",
        "tia,tia NOT_IN_DICTIONARY 0",
        "' QÜAT ',quat ACCEPTED 1"
    })
    void theFirstCheckThatFailsIsTheReason(String text, String ruling) {
        assertThat(said(start().enter(text))).containsExactly(ruling);
    }

    @Test
    void onlyAnAcceptedWordCanBeADuplicate() {
        RoundRunner round = start();
        Stream.of("tau", "tia", "TAU", "tia", " ").forEach(round::enter);

        assertThat(said(round.scorecard().entries()))
                .containsExactly(
                        "tau ACCEPTED 1", "tia NOT_IN_DICTIONARY 0", "tau DUPLICATE 0", "tia NOT_IN_DICTIONARY 0");
    }

    @Test
    void aPathThroughQuCreditsEachNewReadingAndOtherwiseGivesOneReason() {
        RoundRunner round = start();

        assertThat(said(round.enter(Drawn.trace("00 01 02")))).containsExactly("quat ACCEPTED 1", "qat ACCEPTED 1");
        assertThat(said(round.enter(Drawn.trace("00 01 02")))).containsExactly("quat DUPLICATE 0");
        assertThat(said(round.enter(Drawn.trace("00 10 11 02")))).containsExactly("quit ACCEPTED 1");
        assertThat(said(round.enter(Drawn.trace("00 10 11 02")))).containsExactly("quit DUPLICATE 0");
        assertThat(said(round.enter(Drawn.trace("00 11")))).containsExactly("qui NOT_IN_DICTIONARY 0");
    }

    @Test
    void aReadingThatWasTypedIsNotCreditedAgain() {
        RoundRunner round = start();
        round.enter("quat");
        assertThat(said(round.enter(Drawn.trace("00 01 02")))).containsExactly("qat ACCEPTED 1");
    }

    @Test
    void officialRulesReadQuWhole() {
        RoundRunner round = start("QuAT/UI#", RuleSet.OFFICIAL, WORDS);

        assertThat(said(round.enter(Drawn.trace("00 01 02")))).containsExactly("quat ACCEPTED 1");
        assertThat(said(round.enter(Drawn.trace("00 10 11 02")))).containsExactly("quuit NOT_IN_DICTIONARY 0");
    }

    @Test
    void noPathCrossesABlank() {
        assertThat(said(start().enter(Drawn.trace("02 12 01 10")))).containsExactly("tau NOT_ON_BOARD 0");
    }

    @Test
    void aWordTooHardToSearchForStillGetsATrueVerdict() {
        RoundRunner round = start("BAAAA/AAAAA/AAAAA/AAAAA/AAAAC", RuleSet.HOUSE, "baa");
        assertThat(round.enter("a".repeat(20) + "bc").getFirst().ruling().verdict())
                .isEqualTo(Verdict.NOT_IN_DICTIONARY);
    }

    @Test
    void nothingIsAcceptedAfterTime() {
        RoundRunner round = start();
        pass(89);
        assertThat(round.enter("tau")).extracting(Entry::at).containsExactly(Duration.ofSeconds(89));
        pass(1);
        assertThat(round.enter("qat")).isEmpty();
        pass(5);
        assertThat(round.state()).isEqualTo(RoundRunner.State.OVER);
        assertThat(round.timeLeft()).isZero();
    }

    @Test
    void aPauseStopsTheClockAndTheEntries() {
        RoundRunner round = start();
        pass(10);
        round.pause();
        pass(500);
        assertThat(round.enter("tau")).isEmpty();
        round.resume();
        pass(5);
        round.resume();
        assertThat(round.timeLeft()).hasSeconds(75);
    }

    @Test
    void aFinishedRoundStaysFinished() {
        RoundRunner round = start();
        round.finish();
        round.resume();
        pass(5);
        assertThat(round.enter("tau")).isEmpty();
        assertThat(round.elapsed()).isZero();
    }

    @Test
    void aRoundTakenUpAgainKnowsItsWordsAndTime() {
        RoundRunner first = start();
        RoundRunner again =
                new RoundRunner(first.solved(), LIMIT, () -> nanos, Duration.ofSeconds(30), first.enter("tau"));

        assertThat(again.state()).isEqualTo(RoundRunner.State.PAUSED);
        again.resume();
        assertThat(said(again.enter("tau"))).containsExactly("tau DUPLICATE 0");
        assertThat(again.timeLeft()).hasSeconds(60);
    }

    @Test
    void timeAsleepDoesNotCount() {
        RoundRunner round = new RoundRunner(start().solved(), LIMIT, new AwakeTicker(() -> nanos));
        round.resume();
        for (int gap : new int[] {1, 3600, 1}) {
            pass(gap);
            round.state();
        }
        assertThat(round.elapsed()).hasSeconds(2);
    }
}
