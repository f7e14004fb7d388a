package wordtray.data.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordtray.core.words.Answer;
import wordtray.data.game.Origin;

class JournalTest extends StoreFixture {

    @Test
    void aRoundComesBackWholeWithoutItsWordList() {
        PlayedRound played = round(CLASSIC.withFamilyFilter(false), Origin.SHAKEN, "panel", "an", "yath", "panel");
        store.journal().finish(played);

        PlayedRound stored = anotherCopy().history().open(played.token(), false).orElseThrow();
        assertThat(stored.entries()).isEqualTo(played.entries());
        assertThat(stored.scorecard().missed()).isEqualTo(played.scorecard().missed());
        assertThat(stored.game())
                .usingRecursiveComparison()
                .ignoringFields("puzzle")
                .isEqualTo(played.game());
        assertThat(store.history()
                        .open(played.token(), true)
                        .orElseThrow()
                        .scorecard()
                        .missed())
                .extracting(Answer::text)
                .containsExactly("ant", "trench");
    }

    @Test
    void onlyOneCopyCanHaveARound() {
        PlayedRound played = round("ant");
        Store second = anotherCopy();
        Store third = anotherCopy();
        store.journal().save(played);
        assertThat(second.journal().unfinished()).isEmpty();

        store.close();
        assertThat(second.journal().unfinished()).map(PlayedRound::timeLeft).hasValue(Duration.ofSeconds(179));
        assertThat(third.journal().resume(played.token())).isPresent();
        assertThat(second.journal().resume(played.token())).isEmpty();
        second.journal().discard(played.token());
        assertThat(second.history().open(played.token(), true)).isPresent();
    }

    @Test
    void aFinishedRoundIsNeitherOfferedNorCountedTwice() {
        PlayedRound played = round("ant");
        store.journal().save(played);
        store.journal().finish(played);
        store.journal().finish(played);

        assertThat(store.journal().unfinished()).isEmpty();
        assertThat(store.history().all()).extracting(PastRound.InFull::words).containsExactly(List.of("ant"));
    }

    @Test
    void eightCopiesFinishingAtOnceLoseNothingAndPagesCoverEverything() throws InterruptedException {
        PlayedRound sample = round("ant");
        List<Thread> copies = Stream.generate(this::anotherCopy)
                .limit(8)
                .map(copy -> Thread.ofPlatform()
                        .start(() -> IntStream.range(0, 26)
                                .forEach(_ -> copy.journal().finish(PlayedRound.begin(sample.game())))))
                .toList();
        for (Thread copy : copies) {
            copy.join();
        }

        assertThat(store.history().all().map(full -> full.round().order()))
                .containsExactlyElementsOf(
                        LongStream.rangeClosed(1, 208).boxed().toList().reversed());
    }
}
