package wordtray.app.print;

import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import org.controlsfx.control.SegmentedButton;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.FileDialogs;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Switch;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.print.PrintOptions;
import wordtray.text.Messages;

/** Binds {@code Print.fxml}. */
public final class PrintView {

    @Bound
    private final PrintViewModel model;

    private final Messages messages;

    @FXML
    private TextField title;

    @FXML
    private ChoiceBox<Integer> count;

    @FXML
    private SegmentedButton perPage;

    @FXML
    private SegmentedButton paper;

    @FXML
    private Switch key;

    @FXML
    private ChoiceBox<PrintOptions.Support> support;

    @FXML
    private Switch lowerCase;

    @FXML
    private Switch example;

    @FXML
    private BorderPane preview;

    public PrintView(PrintViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        title.textProperty().bindBidirectional(model.titleProperty());
        key.selectedProperty().bindBidirectional(model.keyProperty());
        Labels.name(title, messages.get("print.heading"));
        lowerCase.selectedProperty().bindBidirectional(model.lowerCase());
        example.selectedProperty().bindBidirectional(model.example());
        Choosers.bind(support, model.support());
        Choosers.bind(count, model.count());
        Choosers.bind(perPage, model.perPage());
        Choosers.bind(paper, model.paper());
        Nodes.whileShown(
                preview,
                _ -> model.page()
                        .subscribe(page ->
                                preview.setCenter(page.map(PagePicture::new).orElse(null))));
        Nodes.focusWhenShown(title);
    }

    @FXML
    void previous() {
        model.turn(-1);
    }

    @FXML
    void next() {
        model.turn(1);
    }

    @FXML
    void save() {
        FileDialogs.save(title, messages.get("print.save"), model.fileName() + ".pdf")
                .ifPresent(model::save);
    }
}
