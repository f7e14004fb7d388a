package wordtray.app.review;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import wordtray.app.common.Columns;
import wordtray.app.common.EntryRow;
import wordtray.app.common.LengthBars;
import wordtray.app.common.Views;
import wordtray.app.review.ReviewViewModel.Selection;
import wordtray.app.tray.TrayView;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;
import wordtray.data.text.Wording;

/** Binds {@code Review.fxml}. */
public final class ReviewView {
    private final ReviewViewModel model;
    private final Node highScores;
    private final Node wordCard;

    @FXML
    private Pane left;

    @FXML
    private ToggleButton heat;

    @FXML
    private ToggleButton lessonsTab;

    @FXML
    private ScrollPane lessons;

    @FXML
    private Pane lessonList;

    @FXML
    private Pane sentences;

    @FXML
    private Button dieFilter;

    @FXML
    private TableColumn<Answer, String> missedNear;

    @FXML
    private Pane results;

    @FXML
    private Button history;

    @FXML
    private Pane root;

    @FXML
    private Label kind;

    @FXML
    private Button home;

    @FXML
    private Button again;

    @FXML
    private Label score;

    @FXML
    private Label possible;

    @FXML
    private Label progress;

    @FXML
    private TrayView tray;

    @FXML
    private ToggleGroup tabs;

    @FXML
    private ToggleButton missedTab;

    @FXML
    private ToggleButton entriesTab;

    @FXML
    private CustomTextField filter;

    @FXML
    private Label total;

    @FXML
    private TableView<Answer> missed;

    @FXML
    private TableColumn<Answer, String> missedWord;

    @FXML
    private TableColumn<Answer, Integer> missedPoints;

    @FXML
    private TableColumn<Answer, Integer> missedLength;

    @FXML
    private TableColumn<Answer, Tier> missedTier;

    @FXML
    private Label noMissed;

    @FXML
    private TableView<EntryRow> entries;

    @FXML
    private TableColumn<EntryRow, String> entryWord;

    @FXML
    private TableColumn<EntryRow, Integer> entryPoints;

    @FXML
    private TableColumn<EntryRow, Duration> entryTime;

    @FXML
    private TableColumn<EntryRow, EntryRow> entryVerdict;

    @FXML
    private Label noEntries;

    public ReviewView(ReviewViewModel model, Node highScores, Node wordCard) {
        this.wordCard = wordCard;
        this.highScores = highScores;
        this.model = model;
    }

    @FXML
    void initialize() {
        bindSummary();
        bindMissed();
        bindEntries();
        bindLessons();
        filter.textProperty().bindBidirectional(model.filterProperty());
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::filterKey);
        Views.keepOneSelected(List.of(missedTab, entriesTab, lessonsTab));
        tabs.selectedToggleProperty().subscribe(this::showTab);
        showTab();
        Views.whileShown(root, scene -> {
            missed.requestFocus();
            return Views.shortcut(scene, KeyCombination.valueOf("Shortcut+F"), filter::requestFocus);
        });
    }

    private void bindSummary() {
        kind.setText(model.kind());
        results.getChildren().addFirst(highScores);
        highScores.addEventFilter(ActionEvent.ACTION, _ -> Platform.runLater(this::focusTable));
        history.setOnAction(_ -> model.goToHistory());
        home.setOnAction(_ -> model.goHome());
        again.setOnAction(_ -> model.playAgain());

        score.setText(model.score());
        possible.setText(model.possible());
        progress.setText(model.progress());
        tray.setBoard(model.board());
        tray.numberedProperty().set(true);
        tray.traceProperty().bind(model.selectionProperty().map(Selection::trace));
        left.getChildren().add(wordCard);
    }

    private void bindLessons() {
        model.lessons().forEach(text -> {
            Label sentence = new Label(text);
            sentence.setWrapText(true);
            sentences.getChildren().add(sentence);
        });
        lessonList.getChildren().add(new LengthBars(model.lengths()));
        lessons.visibleProperty().bind(lessonsTab.selectedProperty());
        filter.visibleProperty().bind(lessonsTab.selectedProperty().not());
        heat.selectedProperty().subscribe(shaded -> tray.shade(shaded ? model.missedByDie() : Map.of()));
        tray.setOnMouseClicked(click -> tray.cellAt(click).ifPresent(cell -> {
            missedTab.setSelected(true);
            model.toggleDie(cell);
            missed.requestFocus();
        }));
        dieFilter.textProperty().bind(model.dieFilter());
        Views.showWhen(dieFilter, dieFilter.textProperty().isNotEmpty().and(missedTab.selectedProperty()));
        dieFilter.setOnAction(_ -> model.clearDie());
    }

    private void bindMissed() {
        Columns.fill(missedWord, Answer::text);
        Columns.fill(missedPoints, Answer::points);
        Columns.fill(missedLength, Answer::length);
        Columns.fill(missedTier, answer -> answer.word().tier(), Wording::tier);
        Columns.fill(missedNear, model::nearMiss);
        missedNear.setComparator(Comparator.comparing(String::isEmpty));
        missedTab.setText(model.missedTab());
        noMissed.setText(model.noMissed());
        bindTable(missed, model.missed(), missedTab, model::selectMissed);
    }

    private void bindEntries() {
        Columns.fill(entryWord, EntryRow::word);
        Columns.fill(entryPoints, EntryRow::points);
        Columns.fill(entryTime, row -> row.entry().at(), Wording::clock);
        Columns.fill(entryVerdict, row -> row);
        entryVerdict.setComparator(
                Comparator.comparing(row -> row.entry().ruling().verdict()));
        entryVerdict.setCellFactory(_ -> new VerdictCell());
        entriesTab.setText(model.entriesTab());
        noEntries.setText(model.noEntries());
        bindTable(entries, model.entries(), entriesTab, model::selectEntry);
    }

    private <T> void bindTable(TableView<T> table, Rows<T> rows, ToggleButton tab, Consumer<@Nullable T> select) {
        TableView.TableViewSelectionModel<T> selection = table.getSelectionModel();
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setSortPolicy(_ -> {
            rows.sortBy(table.getComparator());
            table.scrollTo(0);
            return true;
        });
        table.setItems(rows.shown());
        tab.setOnMouseClicked(_ -> table.requestFocus());
        table.visibleProperty().bind(tab.selectedProperty());
        selection.selectFirst();
        Stream.of(filter.textProperty(), dieFilter.textProperty())
                .forEach(changed -> changed.subscribe((_, _) -> Platform.runLater(() -> {
                    selection.clearAndSelect(0);
                    table.scrollTo(0);
                })));
        Runnable showSelected = () -> {
            if (tab.isSelected()) {
                select.accept(selection.getSelectedItem());
            }
        };
        selection.selectedItemProperty().subscribe(_ -> showSelected.run());
        tab.selectedProperty().subscribe(_ -> showSelected.run());
    }

    private void focusTable() {
        (entriesTab.isSelected() ? entries : missed).requestFocus();
    }

    private void showTab() {
        total.setText(entriesTab.isSelected() ? model.entriesTotal() : model.missedTotal());
    }

    private void filterKey(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
            focusTable();
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            filter.clear();
        }
    }
}
