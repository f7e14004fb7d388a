package wordtray.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Round;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.events.Undo;
import wordtray.service.round.LiveRound;

class UndoTest extends ServicesFixture {
    @Test
    void aDiscardedRoundComesBackWithItsWordsAndItsClock() {
        LiveRound round = play("ant", "panel");
        round.pause();
        Round before = round.snapshot();
        restart();

        Undo undo = services.rounds().discard(before.token());
        assertThat(services.rounds().unfinished()).isEmpty();
        undo.run();
        restart();

        assertThat(services.rounds().unfinished())
                .extracting(Round::entries, Round::elapsed)
                .containsExactly(tuple(before.entries(), before.elapsed()));
    }

    @Test
    void aDeletedHistoryComesBackBeforeTheRoundsThatWerePlayedSince() {
        services.scores().name(finish("trench"), new PlayerName("Ada"));
        finish("ant");
        List<ScoreTable> scores = services.scores().tables();

        Undo undo = services.history().deleteAll();
        long since = finish("panel").token();
        undo.run();
        restart();

        assertThat(history())
                .map(Round::foundWords)
                .containsExactly(List.of("panel"), List.of("ant"), List.of("trench"));
        services.history().delete(since);
        assertThat(services.scores().tables()).isEqualTo(scores);
        assertThat(events).isEmpty();
    }
}
