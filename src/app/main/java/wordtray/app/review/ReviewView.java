package wordtray.app.review;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.controlsfx.control.textfield.CustomTextField;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Columns;
import wordtray.app.controls.Labels;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.app.tray.TrayKeys;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Cell;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;
import wordtray.text.Messages;

/** Binds {@code Review.fxml}. */
public final class ReviewView {
    /**
     * A tab beside the two tables of words.
     *
     * @param id names its message too
     * @param opens whether the review starts on it
     */
    public record Page(String id, Node content, String footer, boolean opens) {}

    private final ReviewViewModel model;
    private final Optional<Node> above;
    private final List<Page> pages;
    private final Node wordCard;
    private final Messages messages;

    @FXML
    private Pane left;

    @FXML
    private ToggleButton heat;

    @FXML
    private Pane tabRow;

    @FXML
    private Pane stack;

    @FXML
    private Button dieFilter;

    @FXML
    private TableColumn<Answer, String> missedNear;

    @FXML
    private Pane results;

    @FXML
    private Pane root;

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
    private TableView<EntryRow> entries;

    @FXML
    private TableColumn<EntryRow, String> entryWord;

    @FXML
    private TableColumn<EntryRow, Integer> entryPoints;

    @FXML
    private TableColumn<EntryRow, Duration> entryTime;

    @FXML
    private TableColumn<EntryRow, EntryRow> entryVerdict;

    public ReviewView(ReviewViewModel model, Optional<Node> above, Node wordCard, List<Page> pages, Messages messages) {
        this.messages = messages;
        this.wordCard = wordCard;
        this.above = above;
        this.pages = pages;
        this.model = model;
    }

    public ReviewViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {
        bindSummary();
        bindMissed();
        bindEntries();
        bindDice();
        Labels.name(filter, filter.getPromptText());
        filter.textProperty().bindBidirectional(model.filterProperty());
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::filterKey);
        Nodes.showWhen(filter, missedTab.selectedProperty().or(entriesTab.selectedProperty()));
        missedTab.setUserData(model.missed().summary(model.missedTotal(), messages));
        entriesTab.setUserData(model.entries().summary(model.entriesTotal(), messages));

        Choosers.keepOneSelected(List.of(missedTab, entriesTab));
        pages.forEach(this::addPage);
        total.textProperty().bind(tabs.selectedToggleProperty().flatMap(tab -> (StringExpression) tab.getUserData()));
        Nodes.whileShown(root, scene -> {
            (missedTab.isSelected() ? missed : (Node) tabs.getSelectedToggle()).requestFocus();
            return Keys.shortcut(scene, Shortcut.FILTER.keys(), this::startFilter);
        });
    }

    @FXML
    void playAgain() {
        model.playAgain();
    }

    @FXML
    void showHistory() {
        model.goToHistory();
    }

    @FXML
    void goHome() {
        model.goHome();
    }

    @FXML
    void clearDie() {
        model.clearDie();
    }

    private void bindSummary() {

        above.ifPresent(card -> {
            results.getChildren().addFirst(card);
            card.addEventFilter(ActionEvent.ACTION, _ -> Platform.runLater(this::focusTable));
        });

        tray.setBoard(model.board());
        tray.numberedProperty().set(true);
        tray.traceProperty().bind(model.selectionProperty().map(Selection::trace));
        left.getChildren().add(wordCard);
    }

    private void addPage(Page page) {
        ToggleButton tab = new ToggleButton(messages.get("review." + page.id()));
        tab.setId(page.id() + "Tab");
        tab.getStyleClass().add("tab-button");
        tab.setMinWidth(Region.USE_PREF_SIZE);
        tab.setUserData(new SimpleStringProperty(page.footer()));
        tab.setToggleGroup(tabs);
        tab.setSelected(page.opens());
        Choosers.keepOneSelected(List.of(tab));
        page.content().visibleProperty().bind(tab.selectedProperty());
        tabRow.getChildren().add(tabs.getToggles().size() - 1, tab);
        stack.getChildren().add(page.content());
    }

    private void bindDice() {
        heat.selectedProperty().subscribe(shaded -> tray.dice().shade(shaded ? model.missedByDie() : Map.of()));
        Consumer<Cell> pick = cell -> {
            missedTab.setSelected(true);
            model.toggleDie(cell);
        };
        TrayKeys.connect(tray, pick);
        tray.setOnMouseClicked(click -> tray.cellAt(click).ifPresent(pick.andThen(_ -> missed.requestFocus())));
        dieFilter.textProperty().bind(model.dieFilter());
        Nodes.showWhen(dieFilter, dieFilter.textProperty().isNotEmpty().and(missedTab.selectedProperty()));
    }

    private void bindMissed() {
        Columns.fill(missedWord, Answer::text, model::spelling);

        Columns.fill(missedPoints, Answer::points);
        Columns.fill(missedLength, Answer::length);
        Columns.fill(missedTier, answer -> answer.word().tier(), messages.games()::tier);
        Columns.fill(missedNear, model::nearMiss);
        missedNear.setComparator(Comparator.comparing(String::isEmpty));

        new WordTable<>(missed, missedTab).bind(model.missed(), model::selectMissed, filters());
    }

    private void bindEntries() {
        Columns.fill(entryWord, EntryRow::word, model::spelling);
        Columns.fill(entryPoints, EntryRow::points);
        Columns.fill(entryTime, row -> row.entry().at(), messages::clock);
        Columns.fill(entryVerdict, row -> row);
        entryVerdict.setComparator(
                Comparator.comparing(row -> row.entry().ruling().verdict()));
        entryVerdict.setCellFactory(_ -> new VerdictCell(messages));

        new WordTable<>(entries, entriesTab).bind(model.entries(), model::selectEntry, filters());
    }

    private List<ObservableValue<String>> filters() {
        return List.of(filter.textProperty(), dieFilter.textProperty());
    }

    private void startFilter() {
        if (!filter.isVisible()) {
            missedTab.setSelected(true);
        }
        filter.requestFocus();
    }

    private void focusTable() {
        (entriesTab.isSelected() ? entries : missed).requestFocus();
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
