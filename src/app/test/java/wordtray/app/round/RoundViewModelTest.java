package wordtray.app.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.TestServices;
import wordtray.app.TestTicker;
import wordtray.app.entry.EntryRow;
import wordtray.app.round.RoundViewModel.Phase;
import wordtray.core.game.Game;
import wordtray.core.mode.Solo;
import wordtray.service.round.LiveRound;

class RoundViewModelTest {

    private final TestNavigator navigator = new TestNavigator();
    private TestServices services;
    private TestTicker ticker;
    private RoundViewModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void deal() {
        services = new TestServices(folder);
        Game game = Games.game(Games.BOARD, "pan panel trench yech? nape pant!");
        ticker = services.ticker;
        model = new RoundViewModel(services.start(new Solo(), game), ticker, Games.MESSAGES, navigator);
    }

    @AfterEach
    void closeStore() {
        services.close();
    }

    @Test
    void eachWordAndThePassingTimeAreSaved() {
        model.settle();
        model.builder().type("PANEL YATH ");
        ticker.pass(10, model::tick);
        services.close();

        services = new TestServices(folder);
        LiveRound left = services.all.rounds().resume(1).orElseThrow();
        RoundViewModel resumed = new RoundViewModel(left, ticker, Games.MESSAGES, navigator);
        assertThat(resumed.entries()).isEqualTo(model.entries()).hasSize(2);
        assertThat(resumed.gaugeProperty().get().text()).isEqualTo("2:50");
    }

    @Test
    void theClockAndTheEntriesWaitForTheDiceToSettle() {
        ticker.pass(5, model::tick);
        model.builder().type("PAN ");
        assertThat(model.gaugeProperty().get().text()).isEqualTo("3:00");
        assertThat(model.entries()).isEmpty();

        model.settle();
        ticker.pass(5, model::tick);
        assertThat(model.gaugeProperty().get().text()).isEqualTo("2:55");
    }

    @Test
    void everyWordGetsItsVerdictAndClearsTheEntry() {
        model.settle();
        model.builder().type("PANEL PA CHAPS YATH PANEL ");

        assertThat(model.entries().reversed())
                .extracting(EntryRow::outcome)
                .containsExactly("+2", "Less than 3 letters", "Not on board", "Not in dictionary", "Duplicate");
        assertThat(model.builder().textProperty().get()).isEmpty();
        assertThat(model.scorecardProperty().get().score()).isEqualTo(2);
        assertThat(model.scorecardProperty().get().everydayPossible()).isEqualTo(3);
    }

    @Test
    void aFlaggedWordCountsOnlyOnceItIsEntered() {
        model.settle();
        model.builder().type("PANT ");

        assertThat(model.scorecardProperty().get().everydayPossible()).isEqualTo(4);
    }

    @Test
    void pausedAndSleepingTimeDoNotCount() {
        model.settle();
        model.togglePause();
        ticker.pass(30, model::tick);
        model.builder().type("PAN ");
        model.togglePause();
        ticker.jump(Duration.ofHours(8));
        model.tick();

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

        model.builder().type("PAN TRENCH");
        ticker.pass(9, model::tick);
        ticker.jump(Duration.ofSeconds(1));
        model.builder().submit();
        model.tick();
        assertThat(model.phaseProperty().get()).isEqualTo(Phase.TIME_UP);
        assertThat(navigator.steps).isEmpty();
        assertThat(services.all.history().count()).isOne();

        ticker.pass(3, () -> {
            model.keepWaiting();
            model.tick();
        });
        assertThat(navigator.steps).isEmpty();

        ticker.pass(3, model::tick);
        assertThat(navigator.steps).containsExactly("finished 1");
    }

    @Test
    void aHalfTypedWordOutlastsAPause() {
        model.settle();
        model.builder().type("PAN");
        model.togglePause();
        model.builder().submit();
        model.togglePause();

        assertThat(model.builder().textProperty().get()).isEqualTo("PAN");
    }

    @Test
    void finishEndsTheRoundOnce() {
        model.settle();
        model.finish();
        model.finish();

        assertThat(navigator.steps).containsExactly("finished 0");
    }
}
