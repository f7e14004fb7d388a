package wordtray.app.review;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.core.scoring.Standing;
import wordtray.text.Messages;

/** The players' lists side by side, with shared words struck out. */
public final class PlayersPane extends BorderPane {
    private static final double NARROWEST = 106;

    private final List<ListView<PlayersViewModel.Line>> lists = new ArrayList<>();
    private final PlayersViewModel model;
    private final Messages messages;

    public PlayersPane(PlayersViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
        HBox columns = new HBox();
        columns.getStyleClass().add("players");
        model.standings().forEach(player -> columns.getChildren().add(column(player)));
        ScrollPane scroller = new ScrollPane(columns);
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        setCenter(scroller);
        if (model.canEdit()) {
            Button edit = new Button(messages.get("players.edit"), new FontIcon(Feather.EDIT_3));
            edit.setId("edit");
            edit.getStyleClass().add("flat");
            edit.setOnAction(_ -> model.edit());
            setBottom(edit);
            setAlignment(edit, Pos.CENTER_RIGHT);
            setMargin(edit, new Insets(4, 12, 4, 0));
        }
    }

    private Node column(Standing player) {
        String name = messages.games().name(player.who());
        ListView<PlayersViewModel.Line> words = new ListView<>(FXCollections.observableList(model.lines(player)));
        words.setAccessibleText(name);
        words.setCellFactory(_ -> new LineCell());
        words.setPrefHeight(0);
        words.setMinWidth(NARROWEST);
        words.getSelectionModel().selectedItemProperty().subscribe(line -> {
            if (line != null) {
                lists.stream()
                        .filter(other -> !other.equals(words))
                        .forEach(other -> other.getSelectionModel().clearSelection());
                model.select(line);
            }
        });
        lists.add(words);
        Label who = Labels.fixed(Messages.excerpt(name), "holder");
        who.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(who, Priority.ALWAYS);
        HBox heading = new HBox(
                Labels.fixed(Integer.toString(player.place()), "medal"),
                who,
                Labels.fixed(Integer.toString(player.points()), "points"));
        heading.getStyleClass().addAll("step", "place-" + player.place());
        VBox column = new VBox(heading, words);
        column.getStyleClass().add("player");
        VBox.setVgrow(words, Priority.ALWAYS);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private static final class LineCell extends ListCell<PlayersViewModel.Line> {
        private final Label word = Labels.of("", "word");
        private final Label outcome = Labels.of("", "date");
        private final HBox row = new HBox(word, outcome);

        LineCell() {
            row.getStyleClass().add("claim");
            word.setMaxWidth(Double.MAX_VALUE);
            word.setMinWidth(USE_PREF_SIZE);
            HBox.setHgrow(word, Priority.ALWAYS);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(PlayersViewModel.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : row);
            setAccessibleText(line == null ? null : line.text() + ", " + line.outcome());
            if (line != null) {
                word.setText(Messages.excerpt(line.text()));
                outcome.setText(line.outcome());
                row.pseudoClassStateChanged(PseudoClass.getPseudoClass("shared"), line.shared());
                row.pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("rejected"),
                        line.entry().filter(entry -> !entry.isAccepted()).isPresent());
            }
        }
    }
}
