package wordtray.core.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.round.Puzzle;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;

class StandingTest {
    private static final Puzzle PUZZLE =
            new Puzzle(Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten ear sea tears"), true);

    @Test
    void sharedWordsScoreForNobodyAndEqualPointsShareAPlace() {
        List<Standing> standings = Standing.of(
                PUZZLE,
                List.of(
                        Opponent.of(new Contestant.Person("Ann"), List.of("TEA", "zzz", "ten", "ten")),
                        Opponent.of(new Contestant.Person("Bo"), List.of("tea", "tears", "zzz")),
                        Opponent.of(new Contestant.Person("Cy"), List.of("sea"))),
                Scoring.CANCEL);

        assertThat(standings)
                .extracting(Standing::who, Standing::place, Standing::points)
                .containsExactly(
                        tuple(new Contestant.Person("Ann"), 2, 1),
                        tuple(new Contestant.Person("Bo"), 1, 2),
                        tuple(new Contestant.Person("Cy"), 2, 1));
        assertThat(standings.getFirst().claims())
                .extracting(
                        claim -> claim.ruling().word(), claim -> claim.ruling().verdict(), Standing.Claim::shared)
                .containsExactly(
                        tuple("ten", Verdict.ACCEPTED, false),
                        tuple("tea", Verdict.ACCEPTED, true),
                        tuple("ten", Verdict.DUPLICATE, false),
                        tuple("zzz", Verdict.NOT_ON_BOARD, false));
    }
}
