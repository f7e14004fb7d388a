package wordtray.app.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.TestServices;
import wordtray.core.board.Cell;
import wordtray.core.mode.Untimed;
import wordtray.core.rules.ClockRule;
import wordtray.service.round.LiveRound;

class HintsViewModelTest {
    @Test
    void hintsLeadToTheLastWordWhichEndsTheRound(@TempDir Path folder) {
        TestServices services = new TestServices(folder);
        LiveRound live = services.start(new Untimed(), Games.game(Games.BOARD, "trench", ClockRule.UNTIMED));
        RoundViewModel round = new RoundViewModel(live, services.ticker, Games.MESSAGES, new TestNavigator());
        HintsViewModel hints = new HintsViewModel(round, services.all.words(), services, Games.MESSAGES);
        round.settle();
        List<String> said = new ArrayList<>();

        while (!hints.isExhausted().getValue()) {
            hints.ask();
            said.add(hints.text().getValue());
        }

        assertThat(hints.leftByDie().getValue()).isEqualTo(Map.of(new Cell(0, 2), 1));
        assertThat(said).hasSize(3);
        assertThat(said.get(1)).startsWith(said.get(0)).contains("ditch").doesNotContainIgnoringCase("trench");
        assertThat(said.get(2)).contains("TRENCH");

        round.builder().type("TRENCH ");
        round.tick();
        assertThat(round.getEnding()).isEqualTo(Games.MESSAGES.get("round.cleared"));
        services.close();
    }
}
