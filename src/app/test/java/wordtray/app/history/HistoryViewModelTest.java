package wordtray.app.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.data.game.Game;
import wordtray.data.store.PlayedRound;
import wordtray.data.text.PlayerName;

class HistoryViewModelTest {
    private final Games.Route route = new Games.Route();
    private Games.Desk desk;
    private HistoryViewModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void playTwoRounds() {
        desk = new Games.Desk(folder.resolve("data"));
        Game game = Games.game(Games.BOARD, "ant trench");
        PlayedRound second = Games.played(game, "trench");
        desk.store.journal().finish(Games.played(game, "ant"));
        desk.store.journal().finish(second);
        desk.store.scores().name(second, new PlayerName("=1+1"));
        model = new HistoryViewModel(desk.records, desk, route, true);
    }

    @AfterEach
    void closeStore() {
        desk.store.close();
    }

    @Test
    void reviewsAndReplaysAnyRound() {
        model.review(model.rounds().getFirst());
        model.replay(model.rounds().getLast());

        assertThat(route.steps).containsExactly("review 3", "replay " + Games.BOARD);
    }

    @Test
    void deletesOnlyAfterConfirmation() {
        model.deleteAll();
        model.answer(false);
        model.delete(model.rounds().getFirst());
        assertThat(desk.store.history().count()).isEqualTo(2);

        model.answer(true);
        assertThat(model.rounds()).extracting(round -> round.found().points()).containsExactly(1);
        assertThat(model.count().getValue()).isEqualTo("1 round");

        model.deleteAll();
        model.answer(true);
        assertThat(desk.store.history().count()).isZero();
    }

    @Test
    void exportsNamesAsText() throws IOException {
        model.export(folder.resolve("out.csv"));

        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .hasSize(3)
                .element(1)
                .asString()
                .endsWith(",3,4,1,2,'=1+1,trench");
    }

    @Test
    void aFailedOrCancelledExportSpoilsNothing() throws IOException {
        model.export(folder.resolve("none/out.csv"));
        assertThat(desk.told).singleElement().asString().contains("no such folder");

        Path old = Files.writeString(folder.resolve("old.csv"), "old");
        HistoryExport.write(desk.store.history(), old, () -> true);
        assertThat(old).hasContent("old");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }
}
