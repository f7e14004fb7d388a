package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wordtray.core.game.ShareCode;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.DailyPuzzle;
import wordtray.core.mode.FreshPuzzle;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Rivals;
import wordtray.core.mode.Round;
import wordtray.core.mode.Shared;
import wordtray.core.mode.Solo;
import wordtray.core.mode.Solve;
import wordtray.core.mode.TrailPuzzle;
import wordtray.core.players.FriendId;
import wordtray.core.players.Participant;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.rivals.Strength;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.GameType;
import wordtray.service.settings.Settings;

/** Each mode, dealt as the settings say and read back from the store. */
class ModesTest extends ServicesFixture {
    static Stream<Mode> modes() {
        return Stream.of(
                new Solo(),
                new TrailPuzzle(1),
                new TrailPuzzle(40),
                new FreshPuzzle(Difficulty.EASY),
                new DailyPuzzle(TODAY),
                new Rivals(List.of(Strength.KEEN, Strength.MASTER, Strength.KEEN)),
                new Chosen(BOARD),
                party(),
                new Shared(game(CLASSIC).code()));
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aRoundIsTakenUpInItsOwnMode(Mode mode) {
        Round dealt = play(services.rounds().deal(mode), "zzz").snapshot();
        restart();

        LiveRound again = services.rounds().resume(dealt.token()).orElseThrow();

        assertThat(again.mode()).isEqualTo(mode);
        assertThat(again.snapshot().opponents()).isEqualTo(dealt.opponents());
    }

    @Test
    void aChallengersWordsAreJudgedAgain() {
        ShareCode boast = game(CLASSIC).code().from("Bo", List.of("trench", "trench", "quenchable", "yatr", ""));

        assertThat(services.dealing().deal(new Shared(boast)).opponents())
                .extracting(Participant::id, Participant::words)
                .containsExactly(tuple(new FriendId("Bo"), List.of("trench")));
    }

    @Test
    void aRoundAtAPartyHasAClockThatNeedsNoWords() {
        services.settings().set(Settings.GAME, GameType.CUSTOM);
        services.settings().set(Settings.CLOCK, ClockRule.STRIKES);

        assertThat(services.dealing().deal(new Solo()).game().kind().clock()).isEqualTo(ClockRule.STRIKES);
        assertThat(services.dealing().deal(party()).game().kind().clock()).isEqualTo(ClockRule.THREE_MINUTES);
    }

    @Test
    void aSolvedBoardIsNotKept() {
        services.rounds().deal(new Solve(BOARD, RuleSet.HOUSE));
        restart();

        assertThat(services.rounds().unfinished()).isEmpty();
        assertThat(history()).isEmpty();
    }
}
