package wordtray.app.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestServices;
import wordtray.core.mode.Round;

class RankingViewModelTest {
    private Round round;
    private TestServices services;

    @BeforeEach
    void finish(@TempDir Path folder) {
        services = new TestServices(folder);
        round = services.finish(Games.game(Games.BOARD, "trench"), "trench");
    }

    @AfterEach
    void closeStore() {
        services.close();
    }

    @Test
    void aBadNameIsExplainedAndTheLastGoodOneStands() {
        RankingViewModel model = new RankingViewModel(round, true, services.all.scores(), services, Games.MESSAGES);
        model.nameProperty().set("李小龍");
        model.nameProperty().set("x".repeat(41));

        assertThat(model.heading().getValue()).isEqualTo("New high score: first place!");
        assertThat(model.problem().getValue()).contains("at most 40");
        assertThat(model.askingProperty().getValue()).isTrue();
        assertThat(services.all
                        .scores()
                        .tableOf(round)
                        .orElseThrow()
                        .scores()
                        .getFirst()
                        .name())
                .isEqualTo("李小龍");
    }

    @Test
    void aNameCanBeCorrectedInAnOldReview() {
        RankingViewModel model = new RankingViewModel(round, false, services.all.scores(), services, Games.MESSAGES);
        model.nameProperty().set("Bob");

        assertThat(model.heading().getValue()).isEqualTo("High scores");
        assertThat(services.all
                        .scores()
                        .tableOf(round)
                        .orElseThrow()
                        .scores()
                        .getFirst()
                        .name())
                .isEqualTo("Bob");
    }
}
