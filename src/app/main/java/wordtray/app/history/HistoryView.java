package wordtray.app.history;

import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Columns;
import wordtray.app.controls.FileDialogs;
import wordtray.app.scene.Bound;
import wordtray.core.history.HistoryItem;
import wordtray.text.Messages;

/** Binds {@code History.fxml}. */
public final class HistoryView {
    private static final int WIDE_IN_EMS = 64;

    @FXML
    private TableView<HistoryItem> rounds;

    @FXML
    private TableColumn<HistoryItem, String> date;

    @FXML
    private TableColumn<HistoryItem, String> kind;

    @FXML
    private TableColumn<HistoryItem, String> game;

    @FXML
    private TableColumn<HistoryItem, String> result;

    @FXML
    private TableColumn<HistoryItem, String> score;

    @FXML
    private TableColumn<HistoryItem, String> words;

    @FXML
    private TableColumn<HistoryItem, String> name;

    @FXML
    private Pane actions;

    @FXML
    private Button review;

    @FXML
    private Button delete;

    @Bound
    private final HistoryViewModel model;

    private final Messages messages;

    public HistoryView(HistoryViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Columns.fill(date, round -> messages.dateAndTime(round.finishedAt()));
        Columns.fill(kind, model::kind);
        Columns.fill(game, round -> messages.games().details(round.kind()));
        Columns.fill(result, model::result);
        Columns.fill(score, model::score);
        Columns.fill(words, model::words);
        Columns.fill(name, HistoryItem::name);
        rounds.getColumns().forEach(column -> column.setSortable(false));
        rounds.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        // The review has these too, so they give way where there is no room for them all.
        rounds.widthProperty()
                .subscribe(width -> Stream.of(game, words, name)
                        .forEach(column -> column.setVisible(width.doubleValue()
                                > WIDE_IN_EMS * review.getFont().getSize())));
        rounds.setRowFactory(_ -> row());
        model.loaded().subscribe(_ -> {
            rounds.getSelectionModel().selectFirst();
            Platform.runLater(rounds::requestFocus);
        });

        actions.disableProperty()
                .bind(rounds.getSelectionModel().selectedItemProperty().isNull());
    }

    @FXML
    void review() {
        model.review(selected());
    }

    @FXML
    void replay() {
        model.replay(selected());
    }

    @FXML
    void delete() {
        model.delete(selected());
    }

    @FXML
    void keyOnTable(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            review.fire();
        } else if (key.getCode() == KeyCode.DELETE) {
            delete.fire();
        }
    }

    @FXML
    void export() {
        FileDialogs.save(rounds, messages.get("history.export"), messages.get("history.exportFile"))
                .ifPresent(model::export);
    }

    private HistoryItem selected() {
        return rounds.getSelectionModel().getSelectedItem();
    }

    private TableRow<HistoryItem> row() {
        TableRow<HistoryItem> row = new TableRow<>();
        row.indexProperty().subscribe(index -> model.reach(index.intValue()));
        row.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && !row.isEmpty()) {
                model.review(row.getItem());
            }
        });
        return row;
    }
}
