package wordtray.app.review;

import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import wordtray.app.common.LengthBars;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;

/** What the near misses teach, and the words found by length. */
public final class LessonsPane extends ScrollPane {
    public LessonsPane(ReviewViewModel model) {
        VBox sentences = new VBox();
        sentences.getStyleClass().add("sentences");
        for (String text : model.lessons()) {
            Label sentence = new Label(text);
            sentence.setWrapText(true);
            sentences.getChildren().add(sentence);
        }
        VBox page = new VBox(
                sentences, Views.label(Messages.say("lengths.title"), "holder"), new LengthBars(model.lengths()));
        page.getStyleClass().add("lessons");
        setContent(page);
        setFitToWidth(true);
        setFocusTraversable(true);
        setAccessibleText(Messages.say("review.lessons"));
    }
}
