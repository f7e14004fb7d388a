package wordtray.app.scores;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.data.store.PlayedRound;

class RankingViewModelTest {
    private final PlayedRound round = Games.played(Games.game(Games.BOARD, "trench"), "trench");
    private Games.Desk desk;

    @BeforeEach
    void finish(@TempDir Path folder) {
        desk = new Games.Desk(folder);
        desk.store.journal().finish(round);
    }

    @AfterEach
    void closeStore() {
        desk.store.close();
    }

    @Test
    void aBadNameIsExplainedAndTheLastGoodOneStands() {
        RankingViewModel model = new RankingViewModel(round, true, desk.records);
        model.nameProperty().set("李小龍");
        model.nameProperty().set("x".repeat(41));
        model.confirm();

        assertThat(model.heading().getValue()).isEqualTo("New high score: first place!");
        assertThat(model.problemProperty().get()).contains("at most 40");
        assertThat(model.askingProperty().get()).isTrue();
        assertThat(desk.store.scores().tableOf(round).scores().getFirst().name())
                .isEqualTo("李小龍");
    }

    @Test
    void aNameCanBeCorrectedInAnOldReview() {
        RankingViewModel model = new RankingViewModel(round, false, desk.records);
        model.nameProperty().set("Bob");

        assertThat(model.heading().getValue()).isEqualTo("High scores");
        assertThat(model.tableProperty().get().scores().getFirst().name()).isEqualTo("Bob");
    }
}
