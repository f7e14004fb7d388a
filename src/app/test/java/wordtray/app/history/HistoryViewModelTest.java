package wordtray.app.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.TestServices;
import wordtray.core.game.Game;
import wordtray.core.history.HistoryItem;
import wordtray.core.rules.ClockRule;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;

class HistoryViewModelTest {
    private final TestNavigator navigator = new TestNavigator();
    private TestServices services;
    private HistoryViewModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void playTwoRounds() {
        services = new TestServices(folder.resolve("data"));
        Game game = Games.game(Games.BOARD, "ant trench");
        services.finish(game, "ant");
        services.all.scores().name(services.finish(game, "trench"), new PlayerName("=1+1"));
        model = new HistoryViewModel(
                services.all.history(), services.all.results(), services, services, Games.MESSAGES, navigator);
    }

    @AfterEach
    void closeStore() {
        services.close();
    }

    @Test
    void reviewsAndReplaysAnyRound() {
        model.review(model.rounds().getFirst());
        model.replay(model.rounds().getLast());

        assertThat(navigator.steps).containsExactly("review 2", "replay 1");
    }

    @Test
    void aPuzzleShowsItsStarsAndOnlyTheWordsThatItAsksFor() {
        services.finish(Games.game(Games.BOARD, "ant hat trench", ClockRule.UNTIMED), "ant", "hat");
        model = new HistoryViewModel(
                services.all.history(), services.all.results(), services, services, Games.MESSAGES, navigator);
        HistoryItem puzzle = model.rounds().getFirst();

        assertThat(List.of(model.result(puzzle), model.score(puzzle), model.words(puzzle)))
                .containsExactly("2 stars", "", "2 of 3");
        assertThat(model.score(model.rounds().getLast())).isEqualTo("1 of 4");
    }

    @Test
    void deletesAtOnceAndUndoesEachDeletionInTurn() {
        List<HistoryItem> before = List.copyOf(model.rounds());

        model.delete(model.rounds().getFirst());
        assertThat(model.rounds()).containsExactly(before.getLast());
        assertThat(model.count().getValue()).isEqualTo("1 round");
        model.deleteAll();
        assertThat(services.all.history().count()).isZero();

        services.undo();
        assertThat(model.rounds()).containsExactly(before.getLast());
        services.undo();
        assertThat(model.rounds()).isEqualTo(before);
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
    void aFailedExportSaysWhy() {
        assertThatThrownBy(() -> model.export(folder.resolve("none/out.csv")))
                .isInstanceOfSatisfying(
                        InputException.class,
                        failure -> assertThat(Games.MESSAGES.problems().describe(failure))
                                .contains("out.csv", "no such folder"));
    }
}
