package wordtray.app.about;

import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import wordtray.app.controls.Columns;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Bound;
import wordtray.lexicon.about.Credit;
import wordtray.text.Messages;

/** Binds {@code About.fxml}. */
public final class AboutView {
    @FXML
    private TableView<Credit> credits;

    @FXML
    private TableColumn<Credit, String> name;

    @FXML
    private TableColumn<Credit, String> use;

    @FXML
    private TableColumn<Credit, String> terms;

    @FXML
    private TextArea licence;

    @Bound
    private final AboutViewModel model;

    private final Messages messages;

    public AboutView(AboutViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Labels.name(licence, messages.get("about.licence"));
        Columns.fill(name, Credit::name);
        Columns.fill(use, model::use);
        Columns.fill(terms, Credit::licence);
        credits.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        credits.getSelectionModel().selectedItemProperty().subscribe(model::select);
        model.credits().subscribe(() -> Platform.runLater(this::selectFirst));
    }

    private void selectFirst() {
        credits.getSelectionModel().selectFirst();
        credits.requestFocus();
    }
}
