package wordtray.core.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.round.Puzzle;
import wordtray.core.round.RoundRunner;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;

class HintsTest {
    private static final Puzzle PUZZLE =
            new Puzzle(Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tears tern ear? era!"), true);

    private final RoundRunner round = new RoundRunner(PUZZLE, ClockRule.UNTIMED, () -> 0);

    @Test
    void hintsSayMoreAboutTheShortestEverydayWordUntilItIsFound() {
        round.resume();
        List<String> given = new ArrayList<>();
        Hints hints = Hints.NONE;
        for (int ask = 0; ask < 4; ask++) {
            hints = hints.ask(round.scorecard());
            given.add(said(hints.current(round.scorecard())));
        }

        assertThat(given).containsExactly("tern FIRST_DIE", "tern MEANING", "tern WORD", "tern WORD");
        assertThat(hints.asked()).hasSize(3);

        round.enter("tern");

        assertThat(hints.current(round.scorecard())).isEmpty();
        assertThat(said(hints.next(round.scorecard()))).isEqualTo("tears FIRST_DIE");
    }

    private static String said(Optional<Hints.Hint> hint) {
        return hint.map(given -> given.answer().text() + " " + given.grade()).orElseThrow();
    }
}
