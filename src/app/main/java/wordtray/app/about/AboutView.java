package wordtray.app.about;

import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import wordtray.app.common.Columns;
import wordtray.app.common.Messages;
import wordtray.app.common.Names;
import wordtray.app.common.Views;
import wordtray.data.about.Credit;

/** Binds {@code About.fxml}. */
public final class AboutView {
    private final AboutViewModel model;

    @FXML
    private Label version;

    @FXML
    private Button home;

    @FXML
    private TableView<Credit> credits;

    @FXML
    private TableColumn<Credit, String> name;

    @FXML
    private TableColumn<Credit, String> use;

    @FXML
    private TableColumn<Credit, String> terms;

    @FXML
    private Label notice;

    @FXML
    private TextArea licence;

    public AboutView(AboutViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Names.give(licence, Messages.say("about.licence"));
        version.setText(model.version());
        Views.wayBack(home, model::goHome);
        Columns.fill(name, Credit::name);
        Columns.fill(use, Credit::use);
        Columns.fill(terms, Credit::licence);
        credits.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        credits.setItems(model.credits());
        credits.getSelectionModel().selectedItemProperty().subscribe(model::select);
        model.credits().subscribe(() -> Platform.runLater(this::selectFirst));
        Platform.runLater(this::selectFirst);
        notice.textProperty().bind(model.noticeProperty());
        licence.textProperty().bind(model.licenceProperty());
    }

    private void selectFirst() {
        credits.getSelectionModel().selectFirst();
        credits.requestFocus();
    }
}
