package wordtray.app.scores;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.common.Messages;
import wordtray.app.common.Views;
import wordtray.data.store.ScoreTable;
import wordtray.data.text.Wording;

/** The three places of one table, side by side. */
public final class Podium extends HBox {
    private static final PseudoClass MINE = PseudoClass.getPseudoClass("mine");

    /** The player's own place, if it is above 0, is marked. */
    Podium(ScoreTable table, int ownPlace) {
        getStyleClass().add("podium");
        for (int place = 1; place <= ScoreTable.PLACES; place++) {
            Optional<ScoreTable.HighScore> score =
                    table.scores().stream().skip(place - 1L).findFirst();
            VBox who = new VBox(
                    Views.label(
                            score.map(ScoreTable.HighScore::shownName).orElse(Messages.say("scores.open")),
                            score.isPresent() ? "holder" : "quiet"),
                    Views.label(score.map(made -> Wording.date(made.madeAt())).orElse(""), "date"));
            who.getChildren().getLast().setManaged(score.isPresent());
            who.setAlignment(Pos.CENTER_LEFT);
            HBox step = new HBox(
                    fixed(Integer.toString(place), "medal"),
                    who,
                    fixed(score.map(made -> Integer.toString(made.score())).orElse(""), "points"));
            step.getStyleClass().addAll("step", "place-" + place);
            step.pseudoClassStateChanged(MINE, place == ownPlace);
            step.setPrefWidth(0);
            setHgrow(who, Priority.ALWAYS);
            setHgrow(step, Priority.ALWAYS);
            getChildren().add(step);
        }
    }

    /** A label that is never cut short. */
    public static Label fixed(String text, String style) {
        Label label = Views.label(text, style);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }
}
