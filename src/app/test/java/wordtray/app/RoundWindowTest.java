package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Cell;
import wordtray.core.words.Answer;

/** Whole rounds in the window, on the real word list. */
class RoundWindowTest {
    @TempDir
    Path folder;

    @Test
    void playsThroughToTheTableAndASecondRound() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD, "--seconds", "2")) {
            player.dragWord("02 03 13 12 21 11");
            player.clickDice("33 22 13 12 12");
            player.write("chaps").type(KeyCode.ENTER);
            assertThat(player.entries()).containsExactly("trench +3", "queen +2", "chaps Not on board");

            player.passTimeUntil("#families");
            player.click("#missedTab");
            TableView<Answer> missed = player.lookup("#missed").queryTableView();
            assertThat(player.text("#score")).isEqualTo("5");
            assertThat(player.text("#total")).isEqualTo("51 missed everyday words, worth 65 points");

            player.fire("All 156");
            assertThat(player.text("#total")).isEqualTo("156 missed words, worth 223 points");
            assertThat(missed.getItems()).hasSize(156).extracting(Answer::text).doesNotContain("trench", "queen");

            player.type(KeyCode.DOWN, 2);
            assertThat(player.text("#word")).isEqualTo("quench");
            assertThat(player.tray().traceProperty().get().cells()).isEqualTo(Games.cells("33 22 12 21 11"));

            player.click("#search");
            player.write("pan");
            assertThat(player.text("#word")).isEqualTo("panel");

            player.click("#again");
            player.type(KeyCode.SHIFT);
            assertThat(player.entries()).isEmpty();
            assertThat(player.text("#score")).isEqualTo("0");
            assertThat(player.letters()).hasSizeGreaterThanOrEqualTo(16).isNotEqualTo("YATRPHNEXCEYSVLQu");
        }
    }

    @Test
    void dragsBehaveOnATurnedBoardAndPastItsEdge() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.dragWord("00 03");
            player.dragThrough("10 01 12");
            player.type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
            player.dragThrough("10 01 12 02");
            player.jumpTo(player.centreOf(new Cell(0, 2)).subtract(0, 150));
            player.release(MouseButton.PRIMARY);

            Point2D topRight = player.centreOf(new Cell(0, 3));
            player.interact(() -> player.tray().turnTo(1, false));
            player.layOut();
            assertThat(player.centreOf(new Cell(0, 0)).distance(topRight)).isLessThan(1);
            player.dragWord("11 01 02");

            assertThat(player.entries()).containsExactly("yatr Not in dictionary", "pant +1", "hat +1");
        }
    }

    @Test
    void theNumbersOnAPathStayUprightOnATurnedBoard() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.interact(() -> {
                player.tray().turnTo(1, false);
                player.tray().numberedProperty().set(true);
            });
            player.write("hat");

            assertThat(player.lookup(".trace-step").<Node>queryAll())
                    .hasSize(3)
                    .allSatisfy(step ->
                            assertThat(step.getLocalToSceneTransform().getMxy()).isZero());
        }
    }

    @Test
    void theFirstFingerTracesAWord() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            touch(player, 1, TouchEvent.TOUCH_PRESSED, TouchPoint.State.PRESSED, new Cell(1, 1));
            touch(player, 2, TouchEvent.TOUCH_PRESSED, TouchPoint.State.PRESSED, new Cell(3, 3));
            touch(player, 1, TouchEvent.TOUCH_MOVED, TouchPoint.State.MOVED, new Cell(0, 1));
            touch(player, 2, TouchEvent.TOUCH_RELEASED, TouchPoint.State.RELEASED, new Cell(3, 3));
            touch(player, 1, TouchEvent.TOUCH_RELEASED, TouchPoint.State.RELEASED, new Cell(0, 2));

            assertThat(player.entries()).containsExactly("hat +1");
        }
    }

    @Test
    void pausingAndMinimisingHideTheLetters() throws TimeoutException {
        try (Player player = new Player(folder, "--board", Games.BOARD)) {
            player.click("#pause");
            assertThat(player.letters()).isEmpty();
            player.click("#resume");
            player.write("ant ");
            assertThat(player.entries()).containsExactly("ant +1");

            player.interact(() -> player.stage().setIconified(true));
            assertThat(player.letters()).isEmpty();
        }
    }

    @Test
    void playStartsARoundFromHomeOnTheFoldersOwnWords() throws IOException, TimeoutException {
        Files.writeString(folder.resolve("dictionary.txt"), "tea\neat\n");
        Files.writeString(folder.resolve("dice.txt"), "ABCDE\n");
        try (Player player = new Player(folder)) {
            assertThat(player.text("#nextGame")).isEqualTo("Classic 4×4 · dictionary.txt");
            assertThat(player.lookup(".notice > .label").queryAllAs(Label.class))
                    .extracting(Label::getText)
                    .contains("Using dictionary.txt from the current folder")
                    .anyMatch(text -> text.contains("a die needs 6 faces, but this one has 5"));

            player.click("#play");
            assertThat(player.text("#clock")).isEqualTo("3:00");
        }
    }

    private static void touch(
            Player player, int finger, EventType<TouchEvent> type, TouchPoint.State state, Cell cell) {
        TrayView tray = player.tray();
        Point2D at = tray.localToScene(tray.screenToLocal(player.centreOf(cell)));
        TouchPoint point = new TouchPoint(finger, state, at.getX(), at.getY(), 0, 0, tray, null);
        player.interact(
                () -> tray.fireEvent(new TouchEvent(type, point, List.of(point), 1, false, false, false, false)));
    }
}
