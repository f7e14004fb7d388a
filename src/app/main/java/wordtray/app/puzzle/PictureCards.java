package wordtray.app.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.pictures.Picture;
import wordtray.core.puzzle.Blank;
import wordtray.text.Messages;

/** The pictures of a puzzle, each over a box for every letter of its name. Pressing one gives its next letter. */
final class PictureCards extends GridPane {
    private static final PseudoClass FOUND = PseudoClass.getPseudoClass("found");
    private static final int COLUMNS = 2;

    private final PuzzleViewModel model;
    private final Effects effects;
    private final Messages messages;

    PictureCards(PuzzleViewModel model, Effects effects, Messages messages) {
        this.model = model;
        this.effects = effects;
        this.messages = messages;
        getStyleClass().add("picture-cards");
        List<Blank> blanks = model.puzzle().get().blanks();
        int rows = Math.ceilDiv(blanks.size(), COLUMNS);
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / COLUMNS);
        RowConstraints row = new RowConstraints();
        row.setPercentHeight(100.0 / rows);
        getColumnConstraints().setAll(Collections.nCopies(COLUMNS, column));
        getRowConstraints().setAll(Collections.nCopies(rows, row));
        for (int index = 0; index < blanks.size(); index++) {
            boolean alone = index == blanks.size() - 1 && index % COLUMNS == 0;
            add(card(blanks.get(index)), index % COLUMNS, index / COLUMNS, alone ? COLUMNS : 1, 1);
        }
    }

    private Node card(Blank start) {
        Picture picture = new Picture(start.target().picture().orElseThrow());
        HBox boxes = new HBox();
        boxes.getStyleClass().add("letter-boxes");
        VBox.setVgrow(picture, Priority.ALWAYS);
        FontIcon tick = new FontIcon(Feather.CHECK);
        tick.setAccessibleText("✓");
        StackPane.setAlignment(tick, Pos.TOP_RIGHT);
        Button press = new Button();
        press.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        press.setOnAction(_ -> ask(start.word()));
        VBox content = new VBox(picture, boxes);
        content.setMouseTransparent(true);
        StackPane card = new StackPane(press, content, tick);
        card.getStyleClass().add("picture-card");
        Runnable show = () -> {
            Blank blank = model.puzzle().get().blank(start.word()).orElseThrow();
            if (blank.found() && !tick.isVisible()) {
                effects.jump(picture);
            }
            tick.setVisible(blank.found());
            card.pseudoClassStateChanged(FOUND, blank.found());
            boxes.getChildren()
                    .setAll(letters(blank)
                            .map(letter -> Labels.of(letter, "letter-box"))
                            .toList());
            press.setAccessibleText(blank.target().clue() + " "
                    + messages.get("lengths.letters", blank.answer().length()) + " "
                    + letters(blank).collect(Collectors.joining()));
        };
        model.puzzle().subscribe(show);
        model.lowerCase().subscribe((_, _) -> show.run());
        show.run();
        return card;
    }

    private void ask(String word) {
        model.select(word);
        if (!model.puzzle().get().blank(word).orElseThrow().found()) {
            model.hint();
        }
    }

    private Stream<String> letters(Blank blank) {
        String written = model.lowerCase().get()
                ? model.game().spelling(blank.word())
                : model.game().capitals(blank.word());
        int shown = blank.lettersShown();
        return IntStream.range(0, written.length())
                .mapToObj(at -> blank.found() || at < shown ? written.substring(at, at + 1) : "");
    }
}
