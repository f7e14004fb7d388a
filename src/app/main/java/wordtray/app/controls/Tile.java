package wordtray.app.controls;

import javafx.beans.DefaultProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What a large button shows: a picture, a title, a line about it and a note. It is the button's graphic. */
@DefaultProperty("picture")
public final class Tile extends VBox {
    /** What it says under its title. */
    public record Caption(String line, String note) {
        public static final Caption NONE = new Caption("", "");
    }

    private final StackPane frame = new StackPane();
    private final Label title = Labels.of("", "heading");
    private final Label line = Labels.of("", "quiet");
    private final Label note = Labels.of("", "note");

    public Tile() {
        getStyleClass().add("tile-content");
        frame.getStyleClass().add("tile-picture");
        line.setWrapText(true);
        line.setMinHeight(USE_PREF_SIZE);
        note.setWrapText(true);
        note.setMinHeight(USE_PREF_SIZE);
        line.getStyleClass().add("tile-line");
        setVgrow(frame, Priority.ALWAYS);
        getChildren().addAll(frame, title, line, note);
        parentProperty().subscribe(_ -> nameButton());
    }

    public ObservableList<Node> getPicture() {
        return frame.getChildren();
    }

    public String getTitle() {
        return title.getText();
    }

    public void setTitle(String text) {
        title.setText(text);
    }

    public void show(Caption caption) {
        line.setText(caption.line());
        note.setText(caption.note());
        nameButton();
    }

    private void nameButton() {
        if (getParent() != null) {
            getParent().setAccessibleText(String.join(". ", title.getText(), line.getText(), note.getText()));
        }
    }
}
