package wordtray.core.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordtray.core.Drawn;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.rivals.Find;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;

class StandingTest {
    private static final SolvedBoard SOLVED =
            new SolvedBoard(Drawn.board("TEA/NRS"), RuleSet.HOUSE, Drawn.dictionary("tea ten ear sea tears"), true);
    private static final Nametag ANN = Nametag.of(new GuestId(1), "Ann");
    private static final Nametag BO = Nametag.of(new GuestId(2), "Bo");
    private static final Nametag CY = Nametag.of(new GuestId(3), "Cy");

    private static Participant guest(Nametag who, String... words) {
        return Participant.of(who, Input.PENCIL).finding(Find.untimed(List.of(words)), SOLVED);
    }

    @Test
    void sharedWordsScoreForNobodyAndEqualPointsShareAPlace() {
        List<Standing> standings = Standing.of(
                List.of(guest(ANN, "TEA", "zzz", "ten", "ten"), guest(BO, "tea", "tears", "zzz"), guest(CY, "sea")),
                Scoring.CANCEL);

        assertThat(standings)
                .extracting(Standing::who, Standing::place, Standing::points)
                .containsExactly(tuple(ANN, 2, 1), tuple(BO, 1, 2), tuple(CY, 2, 1));
        assertThat(standings.getFirst().claims())
                .extracting(
                        claim -> claim.ruling().word(), claim -> claim.ruling().verdict(), Standing.Claim::shared)
                .containsExactly(
                        tuple("ten", Verdict.ACCEPTED, false),
                        tuple("tea", Verdict.ACCEPTED, true),
                        tuple("ten", Verdict.DUPLICATE, false),
                        tuple("zzz", Verdict.NOT_ON_BOARD, false));
    }

    @Test
    void inALessonEveryPupilsFindCountsForTheTeamAndASmallerTeamIsScaledUp() {
        List<Standing> standings = Standing.inLesson(
                List.of(
                        inTeam(1, guest(ANN, "tea", "ten")),
                        inTeam(1, guest(BO, "tea", "tears")),
                        inTeam(2, guest(CY, "tea", "ten"))),
                List.of("tea", "ten"));

        assertThat(Scoring.TARGETS.contest(standings, _ -> true).scores())
                .extracting(Scoreline.Score::points)
                .containsExactly(3, 4);
    }

    private static Participant inTeam(int team, Participant pupil) {
        return new Participant(
                pupil.who(), pupil.input(), pupil.minLength(), pupil.role().inTeam(team), pupil.entries());
    }
}
