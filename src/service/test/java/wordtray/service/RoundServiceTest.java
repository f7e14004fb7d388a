package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordtray.core.game.Game;
import wordtray.core.history.HistoryItem;
import wordtray.core.mode.Chosen;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.words.Answer;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Settings;

class RoundServiceTest extends ServicesFixture {
    @Test
    void aRoundComesBackWholeWithoutItsWordList() {
        services.settings().set(Settings.FAMILY_FILTER, false);
        Round played = finish(game(CLASSIC.withFamilyFilter(false)), "panel", "an", "yath", "panel");
        restart();

        Round stored = history().getFirst();

        assertThat(stored.entries()).isEqualTo(played.entries());
        assertThat(stored.scorecard().missed())
                .isEqualTo(played.scorecard().missed())
                .hasSize(3);
        assertThat(stored.game())
                .usingRecursiveComparison()
                .ignoringFields("solved")
                .isEqualTo(played.game());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFamilyFilterCoversARoundThatBeganWithoutIt(boolean inALaterRun) {
        long token = play(dealt(new Solo(), game(CLASSIC.withFamilyFilter(false))), "panel")
                .snapshot()
                .token();
        if (inALaterRun) {
            restart();
        }

        Round finished = services.rounds().resume(token).orElseThrow().finish();

        assertThat(List.of(finished, history().getFirst()))
                .allSatisfy(round -> assertThat(round.scorecard().missed())
                        .extracting(Answer::text)
                        .containsExactly("ant", "trench"));
    }

    @Test
    void onlyOneCopyCanHaveARound() {
        Services second = anotherCopy();
        Services third = anotherCopy();
        long token = play("ant").snapshot().token();
        assertThat(second.rounds().unfinished()).isEmpty();

        services.close();
        assertThat(second.rounds().unfinished()).map(Round::timeLeft).containsExactly(Duration.ofSeconds(179));
        assertThat(third.rounds().resume(token)).isPresent();
        assertThat(second.rounds().resume(token)).isEmpty();

        second.rounds().discard(token);
        assertThat(second.history().open(token)).isPresent();
    }

    @Test
    void aFinishedRoundIsNeitherOfferedNorCountedTwice() {
        LiveRound round = play("ant");
        round.finish();
        round.pause();
        round.tick();
        round.finish();

        assertThat(services.rounds().unfinished()).isEmpty();
        assertThat(services.rounds().resume(round.snapshot().token())).isEmpty();
        assertThat(services.history().all())
                .extracting(HistoryItem.InFull::words)
                .containsExactly(List.of("ant"));
    }

    @Test
    void aRoundThatRunsOutOfTimeFinishesItself() {
        LiveRound round = play("ant");
        for (int second = 0; second < 180; second++) {
            nanos.addAndGet(Duration.ofSeconds(1).toNanos());
            round.tick();
        }

        assertThat(anotherCopy().history().count()).isOne();
    }

    @Test
    void aDiscardedRoundNeverSavesItselfAgain() {
        LiveRound round = play("ant");
        services.rounds().discard(round.snapshot().token());
        round.pause();
        round.finish();
        restart();

        assertThat(services.rounds().unfinished()).isEmpty();
        assertThat(history()).isEmpty();
    }

    @Test
    void unplayedRoundsAreDeletedAndPlayedOnesAllKept() {
        List<Long> tokens = new ArrayList<>();
        for (String word : List.of("ant", "", "panel", "", "")) {
            tokens.add(play(services.rounds().deal(new Chosen(BOARD)), word)
                    .snapshot()
                    .token());
            restart();
        }

        assertThat(tokens)
                .map(token -> services.history().open(token).isPresent())
                .containsExactly(true, false, true, false, true);
        assertThat(services.rounds().unfinished())
                .map(round -> round.scorecard().score())
                .containsExactly(0, 2, 1);
    }

    @Test
    void eightCopiesFinishingAtOnceLoseNothingAndPagesCoverEverything() throws InterruptedException {
        Game game = game(CLASSIC);
        List<Thread> copies = Stream.generate(this::anotherCopy)
                .limit(8)
                .map(copy -> Thread.ofPlatform()
                        .start(() -> IntStream.range(0, 26)
                                .forEach(_ -> copy.rounds()
                                        .start(dealt(new Solo(), game))
                                        .finish())))
                .toList();
        for (Thread copy : copies) {
            copy.join();
        }

        assertThat(services.history().all().map(full -> full.round().order()))
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, 208).boxed().toList().reversed());
    }
}
