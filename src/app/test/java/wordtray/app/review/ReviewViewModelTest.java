package wordtray.app.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import org.junit.jupiter.api.Test;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.entry.EntryRow;
import wordtray.core.board.Cell;
import wordtray.core.board.Trace;
import wordtray.core.game.Game;
import wordtray.core.words.Answer;

class ReviewViewModelTest {
    private final TestNavigator navigator = new TestNavigator();
    private final ReviewViewModel model = review("pan", "yath", "chaps");

    @Test
    void listsEverydayWordsFirstAndNoFlaggedOne() {
        assertThat(model.missed().shown()).extracting(Answer::text).containsExactly("trench", "panel", "ant", "yech");
        assertThat(model.missedTotal()).isEqualTo("4 missed words, worth 7 points");
        assertThat(model.entriesTotal()).isEqualTo("1 word found, worth 1 point");
        assertThat(model.getPossible()).isEqualTo("of 8 points");
    }

    @Test
    void filtersBothTablesInAnyCase() {
        model.filterProperty().set(" AN");

        assertThat(model.missed().shown()).extracting(Answer::text).containsExactly("panel", "ant");
        assertThat(model.entries().shown()).extracting(EntryRow::word).containsExactly("pan");
    }

    @Test
    void sortingKeepsTiesInOrderAndCanBeUndone() {
        model.missed().sortBy(Comparator.comparing(Answer::points));
        assertThat(model.missed().shown()).extracting(Answer::text).containsExactly("ant", "yech", "panel", "trench");

        model.missed().sortBy(null);
        assertThat(model.missed().shown()).extracting(Answer::text).startsWith("trench");
    }

    @Test
    void aSelectedWordShowsItsPathIfItHasOne() {
        model.selectMissed(model.missed().shown().getFirst());
        assertThat(model.board().spell(model.selectionProperty().get().trace())).isEqualTo("trench");

        model.selectEntry(model.entries().shown().get(1));
        assertThat(model.board().spell(model.selectionProperty().get().trace())).isEqualTo("yath");

        model.selectEntry(model.entries().shown().get(2));
        assertThat(model.selectionProperty().get())
                .isEqualTo(new Selection(Selection.Kind.NO_WORD, "chaps", "chaps", "Not on board", Trace.EMPTY));
    }

    @Test
    void marksNearMissesAndSumsThemUp() {
        assertThat(model.missed().shown()).map(model::nearMiss).containsExactly("", "PAN + EL", "", "");
        assertThat(model.lessons())
                .containsExactly("You left 2 points in other endings on words you found, as from PAN to PANEL.");
    }

    @Test
    void aDieFiltersTheMissedWordsUntilItIsClickedAgain() {
        model.toggleDie(new Cell(0, 1));
        assertThat(model.missed().shown()).extracting(Answer::text).containsExactly("panel", "ant");

        model.toggleDie(new Cell(0, 1));
        assertThat(model.missed().shown()).hasSize(4);
    }

    private ReviewViewModel review(String... words) {
        Game game = Games.game(Games.BOARD, "ant pan panel trench yech? pant!");
        return new ReviewViewModel(Games.played(game, words), Games.MESSAGES, navigator);
    }
}
