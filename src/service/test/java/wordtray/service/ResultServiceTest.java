package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.history.Career;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.PersonalBest;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Replay;
import wordtray.core.mode.Round;
import wordtray.core.players.GuestId;
import wordtray.core.players.Input;
import wordtray.core.players.Nametag;
import wordtray.core.players.Participant;
import wordtray.core.rivals.Ladder;
import wordtray.core.rivals.Level;
import wordtray.core.rules.ClockRule;
import wordtray.service.history.HistoryService;

class ResultServiceTest extends ServicesFixture {
    private List<RoundResult> results() {
        List<HistoryItem> rounds = services.history().page(HistoryService.NEWEST);
        Map<Long, RoundResult> results = services.results().of(rounds);
        return rounds.stream().map(round -> results.get(round.token())).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1.db", "version-2.db", "version-3-modes.db"})
    void earlierRoundsGetTheirResultsAndKeepThem(String fixture) throws IOException {
        restore(fixture);
        List<RoundResult> expected = history().stream().map(RoundResult::of).toList();

        assertThat(results()).isNotEmpty().isEqualTo(expected);
        restart();
        assertThat(results()).isEqualTo(expected);
    }

    @Test
    void onlyOnePlayerAgainstATimedClockHasALevel() {
        finish("ant", "panel", "trench");
        finish(game(CLASSIC.withClock(ClockRule.UNTIMED)), "ant");
        finish();
        Nametag ann = Nametag.of(new GuestId(1), "Ann");
        Round onPaper = play(dealt(party(Participant.of(ann, Input.PENCIL)), game(CLASSIC)))
                .finish();
        services.parties().tally(onPaper).update(Map.of(ann.id(), List.of("ant")));

        assertThat(results())
                .map(RoundResult::level)
                .containsExactly(
                        Optional.empty(), Optional.of(Level.NONE), Optional.empty(), Optional.of(Level.MASTER));
        assertThat(results().getFirst().scoreline().winners()).containsExactly(ann);
        assertThat(services.results().recentLadders()).map(Ladder::score).containsExactly(6);
        assertThat(services.statistics().career()).isEqualTo(new Career(3, 4, "trench"));
    }

    @Test
    void aPersonalBestPassesEveryEarlierRoundAndStaysNamed() {
        Round first = finish("panel");
        Round same = finish("panel");
        Round more = finish("ant", "pant");
        Round longer = finish("trench");
        Round replay = play(dealt(new Replay(first.game()), first.game()), "ant", "panel", "trench")
                .finish();

        assertThat(List.of(first, same, more, longer, replay))
                .map(services.results()::personalBests)
                .containsExactly(
                        List.of(),
                        List.of(),
                        List.of(PersonalBest.WORDS),
                        List.of(PersonalBest.SCORE, PersonalBest.LONGEST_WORD),
                        List.of());
    }
}
