package wordtray.app.shell;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.effects.Effects;
import wordtray.app.navigation.Shortcut;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.NoticeBoard;
import wordtray.text.Messages;

/** Binds {@code Shell.fxml}, and holds the screen that is showing. */
public final class ShellView {
    /** Most waits are over sooner, and a sign that only flickered would be worse than none. */
    private static final Duration PATIENCE = Duration.millis(300);

    @Bound
    private final ShellViewModel model;

    private final Effects effects;
    private final Messages messages;
    private final PauseTransition patience = new PauseTransition(PATIENCE);

    @FXML
    private Pane root;

    @FXML
    private Pane notices;

    @FXML
    private BorderPane frame;

    @FXML
    private Pane waiting;

    @FXML
    private Label waitingFor;

    @FXML
    private ProgressBar waitingBar;

    private boolean screenIsNew;

    public ShellView(ShellViewModel model, Effects effects, Messages messages) {
        this.messages = messages;
        this.effects = effects;
        this.model = model;
    }

    public boolean isEmpty() {
        return frame.getCenter() == null;
    }

    /** Shows a screen in place of its like, with the keys on the same control. */
    public void replace(Parent screen) {
        Optional<String> focused =
                Optional.ofNullable(root.getScene().getFocusOwner()).map(Node::getId);
        frame.setCenter(screen);
        screen.applyCss();
        Platform.runLater(() -> focused.map(id -> screen.lookup("#" + id)).ifPresent(Node::requestFocus));
    }

    public void clear() {
        frame.setCenter(null);
    }

    public void show(Parent screen) {
        frame.setCenter(screen);
        screenIsNew = true;
    }

    @FXML
    void initialize() {
        model.notices().subscribe(this::showNotices);
        showNotices();
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, this::dropSecondClick);
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::undoOnShortcut);
        waitingFor.setLabelFor(waitingBar);

        // An indeterminate bar animates, and costs processor time, even while it is hidden.
        waitingBar
                .progressProperty()
                .bind(waiting.visibleProperty()
                        .flatMap(shown -> shown ? model.progress() : null)
                        .orElse(0));
        patience.setOnFinished(_ -> waiting.setVisible(true));
        model.waitingFor().subscribe(what -> {
            waiting.setVisible(false);
            patience.stop();
            if (!what.isEmpty()) {
                patience.play();
            }
        });
    }

    /** A double click on Finish must not go on to press Play again, which takes its place. */
    private void dropSecondClick(MouseEvent press) {
        if (screenIsNew && press.getClickCount() > 1) {
            press.consume();
        }
        screenIsNew = false;
    }

    /** A text field that has typing of its own to undo keeps the shortcut. */
    private void undoOnShortcut(KeyEvent key) {
        boolean typing = key.getTarget() instanceof TextInputControl field && field.isUndoable();
        if (Shortcut.UNDO.keys().match(key) && !typing && model.undo()) {
            key.consume();
        }
    }

    private Button undoButton() {
        Button undo = new Button(messages.get("undo"), new FontIcon(Feather.ROTATE_CCW));
        undo.setId("undo");
        undo.setMinWidth(Region.USE_PREF_SIZE);
        undo.setTooltip(new Tooltip(Shortcut.UNDO.keys().getDisplayText()));
        undo.setOnAction(_ -> model.undo());
        return undo;
    }

    private void showNotices() {
        notices.getChildren().setAll(model.notices().stream().map(this::banner).toList());
        if (!model.notices().isEmpty()) {
            effects.announce(model.notices().getLast().text());
        }
    }

    private Node banner(NoticeBoard.Notice notice) {
        Label text = new Label(notice.text(), new FontIcon(notice.isProblem() ? Feather.ALERT_TRIANGLE : Feather.INFO));
        text.setWrapText(true);
        text.setMinHeight(Region.USE_PREF_SIZE);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        Button dismiss = new Button(messages.get("dismiss"));
        dismiss.getStyleClass().add("flat");
        dismiss.setMinWidth(Region.USE_PREF_SIZE);
        dismiss.setOnAction(_ -> model.dismiss(notice));
        HBox banner = notice.undo().isPresent() ? new HBox(text, undoButton(), dismiss) : new HBox(text, dismiss);
        banner.getStyleClass().addAll("notice", notice.isProblem() ? "problem" : "information");
        return banner;
    }
}
