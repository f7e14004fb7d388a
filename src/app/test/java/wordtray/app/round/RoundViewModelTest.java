package wordtray.app.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.common.EntryRow;
import wordtray.app.round.RoundViewModel.Phase;
import wordtray.data.game.Game;
import wordtray.data.store.PlayedRound;

class RoundViewModelTest {
    private final Games.FakeTicker ticker = new Games.FakeTicker();
    private final Games.Route route = new Games.Route();
    private Games.Desk desk;
    private RoundViewModel model;

    @BeforeEach
    void deal(@TempDir Path folder) {
        desk = new Games.Desk(folder);
        Game game = Games.game(Games.BOARD, "pan panel trench yech? nape pant!");
        model = new RoundViewModel(PlayedRound.begin(game), ticker, desk.records, route);
    }

    @AfterEach
    void closeStore() {
        desk.store.close();
    }

    @Test
    void eachWordAndThePassingTimeAreSaved() {
        model.settle();
        model.speller().type("PANEL YATH ");
        ticker.pass(10, model::tick);
        desk.store.close();

        PlayedRound left = desk.store.journal().unfinished().orElseThrow();
        RoundViewModel resumed = new RoundViewModel(left, ticker, desk.records, route);
        assertThat(resumed.entries()).isEqualTo(model.entries()).hasSize(2);
        assertThat(resumed.gaugeProperty().get().text()).isEqualTo("2:50");
    }

    @Test
    void theClockAndTheEntriesWaitForTheDiceToSettle() {
        ticker.pass(5, model::tick);
        model.speller().type("PAN ");
        assertThat(model.gaugeProperty().get().text()).isEqualTo("3:00");
        assertThat(model.entries()).isEmpty();

        model.settle();
        ticker.pass(5, model::tick);
        assertThat(model.gaugeProperty().get().text()).isEqualTo("2:55");
    }

    @Test
    void everyWordGetsItsVerdictAndClearsTheEntry() {
        model.settle();
        model.speller().type("PANEL PA CHAPS YATH PANEL ");

        assertThat(model.entries().reversed())
                .extracting(EntryRow::outcome)
                .containsExactly("+2", "Less than 3 letters", "Not on board", "Not in dictionary", "Duplicate");
        assertThat(model.speller().textProperty().get()).isEmpty();
        assertThat(model.scorecardProperty().get().score()).isEqualTo(2);
        assertThat(model.scorecardProperty().get().everydayPossible()).isEqualTo(3);
    }

    @Test
    void aFlaggedWordCountsOnlyOnceItIsEntered() {
        model.settle();
        model.speller().type("PANT ");

        assertThat(model.scorecardProperty().get().everydayPossible()).isEqualTo(4);
    }

    @Test
    void pausedAndSleepingTimeDoNotCount() {
        model.settle();
        model.togglePause();
        ticker.pass(30, model::tick);
        model.speller().type("PAN ");
        model.togglePause();
        ticker.jump(Duration.ofHours(8));
        ticker.pass(1, model::tick);

        assertThat(model.gaugeProperty().get().text()).isEqualTo("3:00");
        assertThat(model.entries()).isEmpty();
    }

    @Test
    void theLastTenSecondsAreMarkedAndNothingIsTakenAfterThem() {
        model.settle();
        ticker.pass(169, model::tick);
        assertThat(model.gaugeProperty().get().urgent()).isFalse();
        ticker.pass(1, model::tick);
        assertThat(model.gaugeProperty().get().urgent()).isTrue();

        model.speller().type("PAN TRENCH");
        ticker.pass(9, model::tick);
        ticker.jump(Duration.ofSeconds(1));
        model.speller().submit();
        model.tick();
        assertThat(model.phaseProperty().get()).isEqualTo(Phase.TIME_UP);
        assertThat(route.steps).isEmpty();
        assertThat(desk.store.history().count()).isOne();

        ticker.pass(3, () -> {
            model.keepWaiting();
            model.tick();
        });
        assertThat(route.steps).isEmpty();

        ticker.pass(3, model::tick);
        assertThat(route.steps).containsExactly("finished 1");
    }

    @Test
    void aHalfTypedWordOutlastsAPause() {
        model.settle();
        model.speller().type("PAN");
        model.togglePause();
        model.speller().submit();
        model.togglePause();

        assertThat(model.speller().textProperty().get()).isEqualTo("PAN");
    }

    @Test
    void finishEndsTheRoundOnce() {
        model.settle();
        model.finish();
        model.finish();

        assertThat(route.steps).containsExactly("finished 0");
    }
}
