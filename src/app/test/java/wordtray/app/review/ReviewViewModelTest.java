package wordtray.app.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.Games;
import wordtray.app.TestNavigator;
import wordtray.app.TestServices;
import wordtray.app.entry.EntryRow;
import wordtray.core.board.Trace;
import wordtray.core.mode.Round;
import wordtray.core.words.Answer;

class ReviewViewModelTest {
    private final TestNavigator navigator = new TestNavigator();
    private TestServices services;
    private MissedViewModel missed;
    private ReviewViewModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void reviewAllTheWordsOfARound() {
        services = new TestServices(folder);
        Round round = Games.played(Games.game(Games.BOARD, "ant pan panel trench yech? pant!"), "pan", "yath", "chaps");
        missed = new MissedViewModel(round, services.all.daily(), services, Games.MESSAGES, navigator);
        model = new ReviewViewModel(round, missed, services.all.words(), services, Games.MESSAGES, navigator);
        missed.everydayOnly().value().set(false);
    }

    @AfterEach
    void closeStore() {
        services.close();
    }

    @Test
    void listsEverydayWordsFirstAndNoFlaggedOne() {
        assertThat(missed.rows().shown()).extracting(Answer::text).containsExactly("trench", "panel", "ant", "yech");
        assertThat(missed.total().getValue()).isEqualTo("4 missed words, worth 7 points");
        assertThat(model.entriesTotal().getValue()).isEqualTo("1 word found, worth 1 point");
    }

    @Test
    void theFooterFollowsEachFilter() {
        missed.everydayOnly().value().set(true);
        assertThat(missed.total().getValue()).isEqualTo("3 missed everyday words, worth 6 points");

        missed.filterProperty().set("an");
        assertThat(missed.total().getValue()).isEqualTo("2 missed everyday words, worth 3 points");
    }

    @Test
    void filtersBothTablesInAnyCase() {
        missed.filterProperty().set(" AN");

        assertThat(missed.rows().shown()).extracting(Answer::text).containsExactly("panel", "ant");
        assertThat(model.entries().shown()).extracting(EntryRow::word).containsExactly("pan");
    }

    @Test
    void sortingKeepsTiesInOrderAndCanBeUndone() {
        missed.rows().sortBy(Comparator.comparing(Answer::points));
        assertThat(missed.rows().shown()).extracting(Answer::text).containsExactly("ant", "yech", "panel", "trench");

        missed.rows().sortBy(null);
        assertThat(missed.rows().shown()).extracting(Answer::text).startsWith("trench");
    }

    @Test
    void aSelectedWordShowsItsPathIfItHasOne() {
        model.selectMissed(missed.rows().shown().getFirst());
        assertThat(model.board().spell(model.selectionProperty().get().trace())).isEqualTo("trench");

        model.selectEntry(model.entries().shown().get(1));
        assertThat(model.board().spell(model.selectionProperty().get().trace())).isEqualTo("yath");

        model.selectEntry(model.entries().shown().get(2));
        assertThat(model.selectionProperty().get())
                .isEqualTo(new Selection(Selection.Kind.NO_WORD, "chaps", "chaps", "Not on board", Trace.EMPTY));
    }

    @Test
    void onlyARealRelationIsANearMiss() {
        Round round = Games.played(Games.game("PANS/XXEX/XXXL", "pan pans panel nap"), "pan");
        ReviewViewModel review =
                new ReviewViewModel(round, missed, services.all.words(), services, Games.MESSAGES, navigator);

        assertThat(round.scorecard().missed())
                .extracting(Answer::text, review::nearMiss)
                .containsExactlyInAnyOrder(tuple("panel", ""), tuple("pans", "PAN + S"), tuple("nap", "PAN reversed"));
    }
}
