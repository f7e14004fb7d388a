package wordtray.app.history;

import java.io.File;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.stage.FileChooser;
import wordtray.app.common.Columns;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;
import wordtray.data.store.PastRound;
import wordtray.data.text.Wording;

/** Binds {@code History.fxml}. */
public final class HistoryView {
    private final HistoryViewModel model;

    @FXML
    private Label count;

    @FXML
    private Button home;

    @FXML
    private Button export;

    @FXML
    private Button deleteAll;

    @FXML
    private TableView<PastRound> rounds;

    @FXML
    private TableColumn<PastRound, String> date;

    @FXML
    private TableColumn<PastRound, String> game;

    @FXML
    private TableColumn<PastRound, String> score;

    @FXML
    private TableColumn<PastRound, String> words;

    @FXML
    private TableColumn<PastRound, String> name;

    @FXML
    private Label empty;

    @FXML
    private Pane actions;

    @FXML
    private Button review;

    @FXML
    private Button replay;

    @FXML
    private Button delete;

    @FXML
    private Pane confirmation;

    @FXML
    private Label question;

    @FXML
    private Button confirm;

    @FXML
    private Button keep;

    public HistoryView(HistoryViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        count.textProperty().bind(model.count());
        Views.wayBack(home, model::goHome);
        bindTable();
        bindActions();
    }

    private void bindTable() {
        Columns.fill(date, round -> Wording.dateAndTime(round.finishedAt()));
        Columns.fill(game, PastRound::title);
        Columns.fill(
                score,
                round -> Messages.say(
                        "history.outOf",
                        round.found().points(),
                        round.possible().points()));
        Columns.fill(
                words,
                round -> Messages.say(
                        "history.outOf", round.found().words(), round.possible().words()));
        Columns.fill(name, PastRound::name);
        rounds.getColumns().forEach(column -> column.setSortable(false));
        rounds.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        rounds.setItems(model.rounds());
        rounds.setRowFactory(_ -> row());
        rounds.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                review.fire();
            } else if (event.getCode() == KeyCode.DELETE) {
                delete.fire();
            }
        });
        empty.visibleProperty().bind(model.loadedProperty());
        model.loadedProperty().subscribe(_ -> {
            rounds.getSelectionModel().selectFirst();
            Platform.runLater(rounds::requestFocus);
        });
    }

    private TableRow<PastRound> row() {
        TableRow<PastRound> row = new TableRow<>();
        row.indexProperty().subscribe(index -> model.reach(index.intValue()));
        row.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && !row.isEmpty()) {
                model.review(row.getItem());
            }
        });
        return row;
    }

    private void bindActions() {
        ReadOnlyObjectProperty<PastRound> selected = rounds.getSelectionModel().selectedItemProperty();
        selected.subscribe((_, _) -> model.answer(false));
        actions.disableProperty().bind(selected.isNull());
        review.setOnAction(_ -> model.review(selected.get()));
        replay.setOnAction(_ -> model.replay(selected.get()));
        delete.setOnAction(_ -> model.delete(selected.get()));
        deleteAll.setOnAction(_ -> model.deleteAll());
        deleteAll.disableProperty().bind(Bindings.isEmpty(model.rounds()));
        export.setOnAction(_ -> chooseFile());
        export.disableProperty().bind(deleteAll.disableProperty());
        question.textProperty().bind(model.questionProperty());
        confirm.setOnAction(_ -> model.answer(true));
        keep.setOnAction(_ -> model.answer(false));
        Views.showWhen(actions, model.questionProperty().isEmpty());
        Views.showWhen(confirmation, model.questionProperty().isNotEmpty());
        home.cancelButtonProperty().bind(actions.visibleProperty());
        keep.cancelButtonProperty().bind(confirmation.visibleProperty());
        confirmation.visibleProperty().subscribe((_, asking) -> (asking ? keep : rounds).requestFocus());
    }

    private void chooseFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Messages.say("history.export"));
        chooser.setInitialFileName(Messages.say("history.exportFile"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("CSV", "*.csv"));
        File file = chooser.showSaveDialog(export.getScene().getWindow());
        if (file != null) {
            File named = new File(file + ".csv");
            // The dialog has not asked about replacing the longer name.
            model.export((file.getName().contains(".") || named.exists() ? file : named).toPath());
        }
    }
}
