package wordtray.app.controls;

import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wordtray.app.scene.Nodes;

/** A line of a form: a title, perhaps a line about it, and then the control, which takes the title as its name. */
public final class FormRow extends HBox {
    private final Label title = new Label();
    private final Label about = new Label("");

    public FormRow() {
        getStyleClass().add("form-row");
        title.getStyleClass().add("holder");
        title.setWrapText(true);
        about.getStyleClass().add("quiet");
        about.setWrapText(true);
        Nodes.showWhen(about, about.textProperty().isNotEmpty());
        VBox text = new VBox(title, about);

        setHgrow(text, Priority.ALWAYS);
        setMinHeight(USE_PREF_SIZE);
        getChildren().add(text);
        getChildren().subscribe(() -> {
            Region control = (Region) getChildren().getLast();
            control.setMinWidth(USE_PREF_SIZE);
            // Windows takes a switch's name from its text alone.
            control.setAccessibleText(control instanceof Switch ? getTitle() : null);
            title.setLabelFor(control);
        });
    }

    public String getTitle() {
        return title.getText();
    }

    public void setTitle(String text) {
        title.setText(text);
    }

    public String getAbout() {
        return about.getText();
    }

    public void setAbout(String text) {
        about.setText(text);
    }

    public StringProperty aboutProperty() {
        return about.textProperty();
    }
}
