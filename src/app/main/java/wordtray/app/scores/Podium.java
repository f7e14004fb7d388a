package wordtray.app.scores;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import wordtray.app.controls.Labels;
import wordtray.core.history.ScoreTable;
import wordtray.text.Messages;

/** Makes the three places of one table. */
public final class Podium {
    private Podium() {}

    /** Each has a medal, a name with its date, and the points. */
    public static List<HBox> places(ScoreTable table, Messages messages) {
        return IntStream.rangeClosed(1, ScoreTable.PLACES)
                .mapToObj(place ->
                        place(place, table.scores().stream().skip(place - 1L).findFirst(), messages))
                .toList();
    }

    /** Puts something else, such as a field, where a place has its name. */
    static void rename(HBox place, Node name) {
        HBox.setHgrow(name, Priority.ALWAYS);
        place.getChildren().set(1, name);
    }

    private static HBox place(int place, Optional<ScoreTable.HighScore> score, Messages messages) {
        HBox who = new HBox(
                Labels.of(
                        score.map(made -> messages.games().playerName(made.name()))
                                .orElse(messages.get("scores.open")),
                        score.isPresent() ? "holder" : "quiet"),
                Labels.fixed(score.map(made -> messages.date(made.madeAt())).orElse(""), "date"));
        who.getStyleClass().add("who");
        HBox step = new HBox(
                Labels.fixed(Integer.toString(place), "medal"),
                who,
                Labels.fixed(score.map(made -> Integer.toString(made.score())).orElse(""), "points"));
        step.getStyleClass().addAll("step", "place-" + place);
        HBox.setHgrow(who, Priority.ALWAYS);
        HBox.setHgrow(step, Priority.ALWAYS);
        return step;
    }
}
