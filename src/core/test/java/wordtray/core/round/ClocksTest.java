package wordtray.core.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordtray.core.Drawn;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;

class ClocksTest {
    private static final SolvedBoard SOLVED =
            new SolvedBoard(Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten ear sea era? ras!"), true);

    private long nanos;

    /** A number in the script is seconds that pass, and anything else is entered. */
    private RoundRunner play(ClockRule clock, List<String> script) {
        RoundRunner round = new RoundRunner(SOLVED, clock, () -> nanos);
        round.resume();
        for (String step : script) {
            if (Character.isDigit(step.charAt(0))) {
                nanos += Duration.ofSeconds(Integer.parseInt(step)).toNanos();
            } else {
                round.enter(step);
            }
        }
        return round;
    }

    @ParameterizedTest
    @CsvSource({
        "fixed, 10 tea zzz, 170, RUNNING",
        "gain, 10 tea ten zzz, 60, RUNNING",
        "gain, 59 tea 5, 1, RUNNING",
        "gain, 60 tea, 0, OVER",
        "penalty, 10 tea zzz net, 45, RUNNING",
        "penalty, 10 tea tea at, 55, RUNNING",
        "penalty, 57 zzz, 0, OVER",
        "refill, 15 tea, 20, RUNNING",
        "refill, 15 tea 19 zzz, 1, RUNNING",
        "refill, 15 tea 20, 0, OVER",
        "rest, 10 tea 5, 50, RUNNING",
        "rest, 10 tea 3 ten 7, 48, RUNNING",
        "strikes, 9000 zzz net at tea tea, 0, RUNNING",
        "strikes, zzz net zzz, 0, OVER",
        "untimed, 9000 zzz zzz zzz tea ten ear era, 0, RUNNING",
        "untimed, tea ten ear sea, 0, RUNNING",
        "untimed, tea ten ear sea era, 0, OVER"
    })
    void eachClockEndsInItsOwnWay(String name, String script, int secondsLeft, RoundRunner.State state) {
        ClockRule clock = ClockRule.named(name, Duration.ofMinutes(3)).orElseThrow();

        RoundRunner round = play(clock, List.of(script.split(" ")));

        assertThat(round.timeLeft()).hasSeconds(secondsLeft);
        assertThat(round.state()).isEqualTo(state);
    }

    @Test
    void rightAndWrongWordsBothUseUpGuesses() {
        RoundRunner round = play(ClockRule.GUESSES, Collections.nCopies(28, "zzz"));
        Stream.of("tea", "tea", "at", "ten", "ear").forEach(round::enter);

        assertThat(round.state()).isEqualTo(RoundRunner.State.OVER);
        assertThat(round.scorecard().found()).extracting(Answer::text).containsExactlyInAnyOrder("tea", "ten");
    }

    @Property
    void aRoundThatIsTakenUpHasWhatItHadLeft(
            @ForAll("clocks") ClockRule clock, @ForAll("scripts") List<String> script) {
        RoundRunner round = play(clock, script);

        RoundRunner again = new RoundRunner(SOLVED, clock, () -> 0, round.elapsed(), round.entries());
        again.resume();

        assertThat(again.allowance()).isEqualTo(round.allowance());
        assertThat(again.timeLeft()).isEqualTo(round.timeLeft());
        assertThat(again.state()).isEqualTo(round.state());
    }

    @Provide
    Arbitrary<ClockRule> clocks() {
        return Arbitraries.of(ClockRule.ALL);
    }

    @Provide
    Arbitrary<List<String>> scripts() {
        return Arbitraries.of("1", "4", "19", "tea", "ten", "ear", "sea", "zzz", "at")
                .list()
                .ofMaxSize(20);
    }
}
