package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Daily;
import wordtray.core.mode.DailyPuzzle;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.mode.TrailPuzzle;
import wordtray.core.players.Avatar;
import wordtray.core.puzzle.Blank;
import wordtray.core.puzzle.Puzzle;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.language.Language;
import wordtray.service.round.LiveRound;

/** The daily puzzle and the trail. */
class PuzzlesTest extends ServicesFixture {
    private Round sprint(String... words) {
        return play(services.rounds().deal(new Daily(TODAY)), words).finish();
    }

    /** Finds some more of a puzzle's words, and leaves it. */
    private LiveRound find(Mode mode, int words) {
        Round dealt = services.rounds().deal(mode);
        LiveRound round = play(
                dealt,
                dealt.puzzle().left().stream().limit(words).map(Blank::word).toArray(String[]::new));
        round.pause();
        return round;
    }

    private DailyCalendar calendar() {
        return services.daily().calendar(ENGLISH);
    }

    @Test
    void thePuzzleGainsEverySprintsWordsAndLeavesTheRankedScoreAlone() {
        sprint("plane");
        find(new DailyPuzzle(TODAY), 1);
        sprint("hair");

        assertThat(services.rounds().deal(new DailyPuzzle(TODAY)).foundWords())
                .hasSize(3)
                .contains("plane", "hair");
        assertThat(calendar().tryOn(TODAY).orElseThrow().score()).hasValue(2);
        assertThat(services.results().recentLadders()).hasSize(1);
    }

    @Test
    void aPuzzleIsTakenUpOnALaterDayWithItsHints() {
        LiveRound left = find(new DailyPuzzle(TODAY), 2);
        left.resume();
        left.takeHint(left.snapshot().puzzle().left().getFirst().word());
        now = now.plus(Duration.ofDays(40));
        restart();
        services.rounds().deal(new Solo());

        assertThat(services.rounds().deal(new DailyPuzzle(TODAY)).puzzle())
                .extracting(Puzzle::found, Puzzle::hints)
                .containsExactly(2, 1);
        assertThat(services.rounds().unfinished()).isEmpty();
    }

    @Test
    void aFirstStarKeepsTheStreakOnlyOnItsDay() {
        find(new DailyPuzzle(TODAY), 1);
        assertThat(calendar().streak(TODAY).current()).isZero();

        find(new DailyPuzzle(TODAY), 17);
        find(new DailyPuzzle(TODAY.minusDays(1)), 200);

        assertThat(calendar().streak(TODAY).current()).isOne();
        assertThat(calendar().puzzleOn(TODAY.minusDays(1)).stars()).isEqualTo(3);
    }

    @Test
    void aSprintDoesNotRankOnceThePuzzleHasBeenSeen() {
        find(new DailyPuzzle(TODAY), 0);

        assertThat(Ranking.of(sprint("plane")).ranks()).isFalse();
    }

    @Test
    void aSprintThatWasLeftEndsWhenThePuzzleIsOpened() {
        play(services.rounds().deal(new Daily(TODAY)), "plane").pause();

        assertThat(services.rounds().deal(new DailyPuzzle(TODAY)).foundWords()).containsExactly("plane");
        assertThat(services.rounds().unfinished()).isEmpty();
        assertThat(calendar().tryOn(TODAY).orElseThrow().score()).hasValue(2);
    }

    @Test
    void nothingGivesAwayTodaysWordsUntilTheyAreAskedFor() {
        Round sprint = sprint("plane");
        assertThat(services.daily().seals(sprint)).isTrue();
        assertThat(services.statistics().habits(sprint.game().kind()).missedWords())
                .isEmpty();

        services.daily().reveal(sprint);

        assertThat(services.daily().isRevealed(sprint)).isTrue();
        assertThat(services.statistics().habits(sprint.game().kind()).missedWords())
                .isNotEmpty();
    }

    @Test
    void anAdultStartsPastThePicturesAndStarsOutlastAReplayAndTheHistory() {
        assertThat(find(TrailPuzzle.NEXT, 99).finish().mode()).isEqualTo(new TrailPuzzle(33));
        find(new TrailPuzzle(33), 1).finish();
        services.history().deleteAll();
        restart();

        assertThat(services.practice().trail(ENGLISH).stars(33)).isEqualTo(3);
        assertThat(services.practice().trail(Language.of("fr")).stars(33)).isZero();
        assertThat(services.rounds().deal(TrailPuzzle.NEXT).mode()).isEqualTo(new TrailPuzzle(34));
    }

    @Test
    void aChildsPlayIsAPuzzleOfPictures() {
        services.players().choose(services.players().add(new PlayerName("Kit"), Avatar.CAT, true));
        find(services.dealing().usualMode(), 1);
        restart();

        assertThat(services.rounds().deal(services.dealing().usualMode()).puzzle())
                .extracting(Puzzle::hasPictures, Puzzle::found)
                .containsExactly(true, 1);
    }

    @Test
    void aRoundKeepsTheTurnOfItsTray() {
        LiveRound round = play("ant");
        round.turn();
        round.finish();

        assertThat(history().getFirst().turns()).isOne();
    }
}
