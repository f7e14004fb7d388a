package wordtray.app.tally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.core.contest.Standing;
import wordtray.data.game.Game;
import wordtray.data.game.Origin;
import wordtray.data.store.PlayedRound;

class TallyViewModelTest {
    private final Games.Route route = new Games.Route();
    private final ObjectProperty<String> names = new SimpleObjectProperty<>("Ann");
    private Games.Desk desk;
    private TallyViewModel model;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        desk = new Games.Desk(folder);
        Game game = Games.game(Games.BOARD, "pan panel trench").withOrigin(Origin.TABLE);
        model = new TallyViewModel(PlayedRound.begin(game), names, desk.records, route);
    }

    @AfterEach
    void closeStore() {
        desk.store.close();
    }

    @Test
    void sheetsAreSavedAsTheyAreTypedAndCancelEachOther() {
        model.sheets().get(0).textProperty().set("Pan, panel; zzz");
        model.sheets().get(1).textProperty().set("PANEL\r\ntrench ");

        long token =
                desk.store.history().all().findFirst().orElseThrow().round().token();
        model.score();

        assertThat(desk.store.history().open(token, true).orElseThrow().standings())
                .extracting(Standing::name, Standing::points)
                .containsExactly(tuple("Ann", 1), tuple("Player 2", 3));
        assertThat(names.get()).isEqualTo("Ann\nPlayer 2");
        assertThat(route.steps).containsExactly("review 6");
    }

    @Test
    void aSheetPastTheLimitSaysSoAndCannotBeScored() {
        model.sheets().getFirst().textProperty().set("pan ".repeat(2501));

        assertThat(model.sheets().getFirst().problem().get()).contains("10,000");
        assertThat(model.isFaulty().get()).isTrue();
    }
}
