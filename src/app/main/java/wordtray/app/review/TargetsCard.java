package wordtray.app.review;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.core.words.Answer;
import wordtray.text.Messages;

/** The words that a board was built around. It stands where another round has its high scores. */
public final class TargetsCard extends VBox {

    public TargetsCard(ReviewViewModel model, Messages messages) {
        getStyleClass().add("aside");
        Label heading = new Label(messages.get("review.targets"));
        heading.getStyleClass().add("note");
        heading.setWrapText(true);
        heading.setMinHeight(USE_PREF_SIZE);

        FlowPane words = new FlowPane();
        words.getStyleClass().add("targets");
        for (Answer answer : model.targets()) {
            boolean found = model.wasFound(answer);
            Button word = new Button(model.spelling(answer.text()), new FontIcon(found ? Feather.CHECK : Feather.X));
            word.pseudoClassStateChanged(PseudoClass.getPseudoClass(found ? "accepted" : "rejected"), true);
            word.setOnAction(_ -> model.selectMissed(answer));
            words.getChildren().add(word);
        }
        getChildren().addAll(heading, words);
    }
}
