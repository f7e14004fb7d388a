package wordtray.app.review;

import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.controls.LengthBars;
import wordtray.text.Messages;

/** What the near misses teach, and the words found by length. */
public final class LessonsPane extends ScrollPane {
    public LessonsPane(ReviewViewModel model, Messages messages) {
        VBox sentences = new VBox();
        sentences.getStyleClass().add("sentences");
        for (String text : model.lessons()) {
            Label sentence = new Label(text);
            sentence.setWrapText(true);
            sentences.getChildren().add(sentence);
        }
        VBox page = new VBox(
                sentences,
                Labels.of(messages.get("lengths.title"), "holder"),
                new LengthBars(model.lengths(), messages));
        page.getStyleClass().add("lessons");
        setContent(page);
        setFitToWidth(true);
        setFocusTraversable(true);
        setAccessibleText(messages.get("review.lessons"));
    }
}
