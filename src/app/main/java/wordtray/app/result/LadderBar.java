package wordtray.app.result;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.pictures.RivalFace;
import wordtray.core.rivals.Ladder;
import wordtray.text.Messages;

/** The five rivals along a bar, which is filled as far as the score got. */
final class LadderBar extends StackPane {
    LadderBar(Ladder ladder, Messages messages) {
        getStyleClass().add("ladder");
        ProgressBar bar = new ProgressBar(filled(ladder));
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox rungs = new HBox();
        for (Ladder.Rung rung : ladder.rungs()) {
            VBox step = new VBox(
                    new RivalFace(rung.rival()),
                    Labels.of(
                            messages.get("result.rung", messages.games().strength(rung.rival()), rung.points()),
                            "date"));
            step.getStyleClass().add("rung");
            step.pseudoClassStateChanged(PseudoClass.getPseudoClass("ahead"), !ladder.passes(rung));
            step.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("reached"), ladder.reached().equals(Optional.of(rung)));
            HBox.setHgrow(step, Priority.ALWAYS);
            rungs.getChildren().add(step);
        }
        getChildren().addAll(bar, rungs);
    }

    /** The rivals stand evenly, each in the middle of its part of the bar, whatever their points. */
    private static double filled(Ladder ladder) {
        long passed = ladder.rungs().stream().filter(ladder::passes).count();
        int below = ladder.reached().map(Ladder.Rung::needed).orElse(0);
        return ladder.next()
                .map(next -> (double) (ladder.score() - below) / (next.needed() - below))
                .map(part -> (passed == 0 ? part / 2 : passed - 0.5 + part)
                        / ladder.rungs().size())
                .orElse(1.0);
    }
}
