package wordtray.app.scores;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.core.history.ScoreTable;
import wordtray.text.Messages;

/** The three places of one table, side by side. */
final class Podium extends HBox {
    private static final PseudoClass MINE = PseudoClass.getPseudoClass("mine");

    /** The player's own place, if it is above 0, is marked. */
    Podium(ScoreTable table, int ownPlace, Messages messages) {
        getStyleClass().add("podium");
        for (int place = 1; place <= ScoreTable.PLACES; place++) {
            Optional<ScoreTable.HighScore> score =
                    table.scores().stream().skip(place - 1L).findFirst();
            VBox who = new VBox(
                    Labels.of(
                            score.map(made -> messages.games().playerName(made.name()))
                                    .orElse(messages.get("scores.open")),
                            score.isPresent() ? "holder" : "quiet"),
                    Labels.of(score.map(made -> messages.date(made.madeAt())).orElse(""), "date"));
            who.getChildren().getLast().setManaged(score.isPresent());
            who.setAlignment(Pos.CENTER_LEFT);
            HBox step = new HBox(
                    Labels.fixed(Integer.toString(place), "medal"),
                    who,
                    Labels.fixed(
                            score.map(made -> Integer.toString(made.score())).orElse(""), "points"));
            step.getStyleClass().addAll("step", "place-" + place);
            step.pseudoClassStateChanged(MINE, place == ownPlace);
            step.setPrefWidth(0);
            setHgrow(who, Priority.ALWAYS);
            setHgrow(step, Priority.ALWAYS);
            getChildren().add(step);
        }
    }
}
