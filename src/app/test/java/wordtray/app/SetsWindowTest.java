package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetsWindowTest {
    @TempDir
    Path folder;

    @Test
    void aSetIsMadePlayedKeptAndPreviewed() throws TimeoutException {
        try (Player player = new Player(folder, "--seed", "1")) {
            player.open("#sets");
            player.paste("#name", "Week 12");
            player.paste("#text", "river: it flows to the sea\nisland\ncounterrevolutionary");
            player.passTimeUntil("#larger");
            assertThat(player.text("#count")).isEqualTo("2 words on 1 board · English");
            assertThat(player.lookup("#table .table-cell").queryAllAs(Labeled.class))
                    .map(Labeled::getText)
                    .filteredOn(Objects::nonNull)
                    .contains("river", "it flows to the sea")
                    .anyMatch(text -> text.contains("counterrevolutionary") && text.contains("too long"));

            player.click("#play");
            player.write("river ");
            player.layOut();
            assertThat(player.lookup(".blank").queryAllAs(Button.class))
                    .map(blank -> blank.getText().replaceAll("\\h+", " "))
                    .containsExactly("river", "•••••• land with water all round it");
            player.fire("#finish");
            player.fire("#finish");
        }
        try (Player player = new Player(folder, Locale.UK)) {
            player.open("#sets");
            assertThat(player.lookup("#name").queryTextInputControl().getText()).isEqualTo("Week 12");
            player.click("#print");
            assertThat(player.text("#position")).isEqualTo("Page 1 of 2");
            player.paste("#title", "Week 三");
            assertThat(player.text("#problem")).contains("三");
            player.click("#back");
            player.click("#delete");
            assertThat(player.sees("#saved")).isFalse();
            player.click("#undo");
            assertThat(savedSets(player)).containsExactly("Week 12");
            assertThat(player.typed("#text")).startsWith("river");
        }
    }

    @Test
    void aSavedSetChangesOnlyWhenItsOwnerSaysSo() throws TimeoutException {
        try (Player player = new Player(folder, "--seed", "1")) {
            player.open("#sets");
            save(player, "Week 1", "river");
            save(player, "Week 2", "island");
            save(player, "Week 2", "harbour");
            player.click("#save");
            assertThat(savedSets(player)).containsExactly("Week 2 (2)", "Week 2", "Week 1");

            player.choose("#saved", "Week 1");
            assertThat(player.typed("#text")).isEqualTo("river");
            player.paste("#text", "rivers");
            player.click("#replace");
            assertThat(savedSets(player)).containsExactly("Week 1", "Week 2 (2)", "Week 2");
            assertThat(player.sees("#replace")).isFalse();

            player.click("#undo");
            assertThat(player.typed("#text")).isEqualTo("rivers");
            player.choose("#saved", "Week 1");
            assertThat(player.typed("#text")).isEqualTo("river");
            player.click("#undo");
            assertThat(player.typed("#text")).isEqualTo("rivers");
        }
    }

    @Test
    void anEditCountsWithoutEnterAndKeepsTheTitleAndTheBoards() throws TimeoutException {
        try (Player player = new Player(folder, "--seed", "1")) {
            player.open("#sets");
            player.paste("#text", "Water words\n1. river: it flows\n2. island");
            player.passTimeUntil("#count");
            String board = player.lookup(".set-header > .label").query().getAccessibleHelp();
            TableView<?> table = player.lookup("#table").queryTableView();
            player.interact(() -> edit(table, 2, 1));
            player.paste("#table .text-field", "land in the sea");
            player.click("#save");

            assertThat(player.typed("#text")).isEqualTo("Water words:\nriver: it flows\nisland: land in the sea");
            assertThat(player.text("#count")).startsWith("2 words");
            assertThat(player.lookup(".set-header > .label").query().getAccessibleHelp())
                    .isEqualTo(board);
        }
    }

    private static <T> void edit(TableView<T> table, int row, int column) {
        table.edit(row, table.getColumns().get(column));
    }

    private static void save(Player player, String name, String words) throws TimeoutException {
        player.paste("#name", name);
        player.paste("#text", words);
        player.passTimeUntil("#count");
        player.click("#save");
    }

    private static List<String> savedSets(Player player) {
        return player.lookup("#saved").<MenuButton>query().getItems().stream()
                .map(MenuItem::getText)
                .toList();
    }
}
