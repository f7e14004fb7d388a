package wordtray.app.review;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.textfield.CustomTextField;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** Binds {@code WordTabs.fxml}: the missed words, the player's own, and whatever other pages a review has. */
public final class WordTabsView {
    /** A tab beside the two tables of words. Its id names its message too. */
    public record Page(String id, Node content, String footer, Kind kind) {
        public enum Kind {
            /** It opens as {@link #OPENING} does, and its tab stands before those of the tables. */
            LEADING,
            /** It gives away missed words, and the review starts on it unless those are sealed. */
            OPENING,
            /** It gives away missed words. */
            TELLING,
            PLAIN
        }
    }

    @Bound
    private final ReviewViewModel model;

    @Bound
    private final MissedViewModel words;

    private final List<Page> pages;
    private final Messages messages;
    private final Map<Toggle, ObservableValue<String>> footers = new HashMap<>();
    private final Set<Toggle> telling = new HashSet<>();

    @FXML
    private Pane tabRow;

    @FXML
    private Pane stack;

    @FXML
    private Pane seal;

    @FXML
    private Button keepLooking;

    @FXML
    private ToggleGroup tabs;

    @FXML
    private ToggleButton missedTab;

    @FXML
    private ToggleButton entriesTab;

    @FXML
    private Button search;

    @FXML
    private CustomTextField filter;

    @FXML
    private SegmentedButton tiers;

    @FXML
    private Label total;

    @FXML
    private TableView<Answer> missed;

    @FXML
    private TableView<EntryRow> entries;

    public WordTabsView(ReviewViewModel model, List<Page> pages, Messages messages) {
        this.model = model;
        this.words = model.missed();
        this.pages = pages;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        List<ObservableValue<?>> filters =
                List.of(filter.textProperty(), words.everydayOnly().value(), words.sealed());

        missed.getColumns().setAll(WordColumns.missed(model, messages));
        entries.getColumns().setAll(WordColumns.entries(model, messages));
        new WordTable<>(missed, missedTab).bind(words.rows(), model::selectMissed, filters);
        new WordTable<>(entries, entriesTab).bind(model.entries(), model::selectEntry, filters);
        model.stems().subscribe((_, _) -> missed.refresh());
        footers.put(missedTab, words.total());
        footers.put(entriesTab, model.entriesTotal());
        telling.add(missedTab);
        Choosers.keepOneSelected(List.of(missedTab, entriesTab));
        pages.forEach(this::addPage);
        total.textProperty().bind(tabs.selectedToggleProperty().flatMap(footers::get));
        seal.visibleProperty()
                .bind(words.sealed()
                        .and(Bindings.createBooleanBinding(
                                () -> telling.contains(tabs.getSelectedToggle()), tabs.selectedToggleProperty())));
        stack.visibleProperty().bind(seal.visibleProperty().not());
        words.sealed().subscribe((_, _) -> Platform.runLater(this::focus));
        bindFilters();
        // Of the parts that can take the focus, the seal joins a scene last.
        Nodes.whileShown(seal, scene -> {
            focus();
            return Keys.shortcut(scene, Shortcut.FILTER.keys(), this::startFilter);
        });
    }

    /** A search is of all the words, however rare. */
    @FXML
    void startFilter() {
        if (!entriesTab.isSelected()) {
            missedTab.setSelected(true);
        }
        words.everydayOnly().value().set(false);
        Nodes.showIf(filter, true);
        filter.requestFocus();
    }

    /** Gives the keys to whatever is showing. */
    void focus() {
        Stream.of(keepLooking, missed, entries, stack.lookup("#families"), (Node) tabs.getSelectedToggle())
                .filter(node ->
                        node != null && node.isVisible() && node.getParent().isVisible())
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private void bindFilters() {
        Labels.name(filter, filter.getPromptText());
        filter.textProperty().bindBidirectional(words.filterProperty());
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::filterKey);
        Nodes.showWhen(search, filter.visibleProperty().not().and(stack.visibleProperty()));
        Choosers.bind(tiers, words.everydayOnly());
        Nodes.showWhen(
                tiers,
                missedTab
                        .selectedProperty()
                        .and(stack.visibleProperty())
                        .map(shown -> shown && words.isOfferingTiers()));
    }

    private void addPage(Page page) {
        ToggleButton tab = new ToggleButton(messages.get("review." + page.id()));
        tab.setId(page.id() + "Tab");
        tab.getStyleClass().add("tab-button");
        tab.setMinWidth(Region.USE_PREF_SIZE);
        footers.put(tab, new SimpleStringProperty(page.footer()));
        tab.setToggleGroup(tabs);
        tab.setSelected(page.kind() == Page.Kind.LEADING
                || (page.kind() == Page.Kind.OPENING && !words.sealed().getValue()));
        if (page.kind() != Page.Kind.PLAIN) {
            telling.add(tab);
        }
        Choosers.keepOneSelected(List.of(tab));
        page.content().visibleProperty().bind(tab.selectedProperty());
        tabRow.getChildren()
                .add(page.kind() == Page.Kind.LEADING ? 0 : tabs.getToggles().size() - 1, tab);
        stack.getChildren().add(page.content());
    }

    private void filterKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            filter.clear();
            Nodes.showIf(filter, false);
        }
        if (Set.of(KeyCode.DOWN, KeyCode.ENTER, KeyCode.ESCAPE).contains(event.getCode())) {
            focus();
            event.consume();
        }
    }
}
