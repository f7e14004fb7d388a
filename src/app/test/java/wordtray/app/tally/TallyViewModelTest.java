package wordtray.app.tally;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.TestServices;
import wordtray.core.mode.Mode;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Round;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.core.scoring.Standing;
import wordtray.service.settings.Settings;

class TallyViewModelTest {
    private static final Nametag ANN = Nametag.of(new GuestId(1), "Ann");

    private final TestNavigator navigator = new TestNavigator();

    private TestServices services;
    private TallyViewModel model;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        services = new TestServices(folder);
        services.all.settings().set(Settings.PENCIL_NAMES, List.of("Ann", ""));
        Mode party = new PartyMode(new Match(9, Scoring.CANCEL, 1, 1), List.of(), Optional.empty());
        Round round = services.start(party, Games.game(Games.BOARD, "pan panel trench"))
                .finish();
        model = new TallyViewModel(services.all.parties().tally(round), navigator::review, services, Games.MESSAGES);
    }

    @AfterEach
    void closeStore() {
        services.close();
    }

    @Test
    void sheetsAreSavedAsTheyAreTypedAndCancelEachOther() {
        model.sheets().get(0).textProperty().set("Pan, panel; zzz");
        model.sheets().get(1).textProperty().set("PANEL\r\ntrench ");

        assertThat(services.all.history().open(1).orElseThrow().standings())
                .extracting(Standing::who, Standing::points)
                .containsExactly(tuple(ANN, 1), tuple(Nametag.of(new GuestId(2)), 3));

        model.score();

        assertThat(navigator.steps).containsExactly("review of 6 points");
    }

    @Test
    void aSheetPastTheLimitSaysSoAndCannotBeScored() {
        model.sheets().getFirst().textProperty().set("pan ".repeat(2501));

        assertThat(model.sheets().getFirst().problem().getValue()).contains("10,000");
        assertThat(model.faulty().getValue()).isTrue();
    }
}
