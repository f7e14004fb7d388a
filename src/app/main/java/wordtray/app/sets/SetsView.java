package wordtray.app.sets;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.FileDialogs;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Switch;
import wordtray.app.navigation.Shortcut;
import wordtray.app.pictures.TrayPicture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Keys;
import wordtray.app.scene.Nodes;
import wordtray.core.craft.TargetBoard;
import wordtray.core.game.BoardSet;
import wordtray.lexicon.files.BoardWriter;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.language.Language;
import wordtray.text.Messages;

/** Binds {@code Sets.fxml}. */
public final class SetsView {
    /** The boards wait for a pause in the typing. */
    private static final Duration PAUSE = Duration.millis(450);

    @Bound
    private final SetsViewModel model;

    @Bound
    private final DraftViewModel draft;

    private final Messages messages;

    @FXML
    private MenuButton saved;

    @FXML
    private TextField name;

    @FXML
    private TextArea text;

    @FXML
    private SegmentedButton game;

    @FXML
    private Switch clues;

    @FXML
    private Pane boards;

    @FXML
    private BorderPane tablePlace;

    @FXML
    private Pane doubt;

    @FXML
    private SearchableComboBox<Language> language;

    @FXML
    private Button play;

    @FXML
    private Pane changes;

    @FXML
    private Label changesText;

    @FXML
    private Button replace;

    public SetsView(SetsViewModel model, Messages messages) {
        this.model = model;
        this.draft = model.draft();
        this.messages = messages;
    }

    @FXML
    void initialize() {
        name.textProperty().bindBidirectional(draft.nameProperty());
        text.textProperty().bindBidirectional(draft.textProperty());
        clues.selectedProperty().bindBidirectional(draft.cluesProperty());
        Labels.name(name, messages.get("sets.name"));
        Labels.name(text, messages.get("sets.words"));
        Keys.leaveOnTab(text);
        Keys.shortcut(play, Shortcut.CONFIRM);
        Choosers.bind(game, draft.game());
        Choosers.bind(language, draft.language(), messages);
        Labels.name(language, messages.get("lobby.language"));
        tablePlace.setCenter(new TargetTable(draft, messages));
        tablePlace.visibleProperty().bind(draft.rows().map(rows -> !rows.isEmpty()));
        Nodes.showWhen(doubt, draft.doubtful());
        name.editableProperty().bind(model.loaded());
        text.editableProperty().bind(model.loaded());
        Nodes.showWhen(changes, model.changed());
        Nodes.styleWhen(changes.getParent(), "changed", model.changed());
        changesText.textProperty().bind(model.sourceName().map(set -> messages.get("sets.changed", set)));
        replace.textProperty().bind(model.sourceName().map(set -> messages.get("sets.replace", set)));
        model.saved().subscribe(this::showSaved);
        showSaved();
        Nodes.whileShown(text, _ -> layAfterChanges());
        Nodes.whileShown(boards, _ -> draft.cover().subscribe(cover -> show(cover.boards())));
        Nodes.focusWhenShown(text);
    }

    @FXML
    void openFile() {
        FileDialogs.open(text, messages.get("sets.words")).ifPresent(model::open);
    }

    @FXML
    void startNew() {
        model.startNew();
        text.requestFocus();
    }

    /** A button's user data names the columns. */
    @FXML
    void chooseColumns(ActionEvent action) {
        draft.chooseColumns(TargetList.Columns.valueOf((String) ((Node) action.getSource()).getUserData()));
    }

    @FXML
    void export() {
        FileDialogs.save(text, messages.get("sets.export"), name.getText().replaceAll("[^\\p{L}\\p{N} -]", "") + ".txt")
                .ifPresent(model::export);
    }

    @FXML
    void play() {
        model.play(1);
    }

    private Subscription layAfterChanges() {
        PauseTransition pause = new PauseTransition(PAUSE);
        pause.setOnFinished(_ -> draft.layIfUnasked());
        return Subscription.combine(
                draft.textProperty().subscribe((_, _) -> pause.playFromStart()),
                language.valueProperty().subscribe((_, _) -> pause.playFromStart()),
                draft.cluesProperty().subscribe((_, _) -> pause.playFromStart()),
                draft.game().value().subscribe((_, _) -> pause.playFromStart()),
                pause::stop);
    }

    private void showSaved() {
        Nodes.showIf(saved, !model.saved().isEmpty());
        saved.getItems().setAll(model.saved().stream().map(this::item).toList());
    }

    private MenuItem item(BoardSet set) {
        MenuItem item = new MenuItem(Messages.printable(set.name()));
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> model.open(set));
        return item;
    }

    /** A board that is shaken again keeps the keys on its button. */
    private void show(List<TargetBoard> all) {
        Node focused = boards.getScene().getFocusOwner();
        boards.getChildren()
                .setAll(IntStream.range(0, all.size())
                        .mapToObj(index -> card(index, all.get(index)))
                        .toList());
        if (focused != null && focused.getScene() == null) {
            Optional.ofNullable(boards.lookup("#" + focused.getId())).ifPresent(Node::requestFocus);
        }
    }

    private Node card(int index, TargetBoard made) {
        Label title = Labels.of(messages.get("print.board", index + 1), "holder");
        title.setMaxWidth(Double.MAX_VALUE);
        title.setAccessibleHelp(BoardWriter.line(made.board()));
        HBox.setHgrow(title, Priority.ALWAYS);
        HBox header = new HBox(
                title,
                button("again", index, Feather.REFRESH_CW, () -> draft.shakeAgain(index)),
                button("play", index, Feather.PLAY, () -> model.play(index + 1)));
        header.getStyleClass().add("set-header");
        VBox card = new VBox(header, new TrayPicture(made.board()));

        card.getStyleClass().add("set-board");
        return card;
    }

    private Button button(String id, int index, Feather icon, Runnable action) {
        Button button = new Button("", new FontIcon(icon));
        button.setId(id + (index + 1));
        button.getStyleClass().add("flat");
        button.setAccessibleText(messages.get("sets." + id, index + 1));
        button.setTooltip(new Tooltip(button.getAccessibleText()));
        button.setOnAction(_ -> action.run());
        return button;
    }
}
