package wordtray.app.round;

import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Nodes;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.rules.RuleSet;
import wordtray.text.Messages;

/**
 * A lesson's targets on the big screen: a dot for each letter, over any clue. The room never sees a word that was
 * found.
 */
final class TargetBlanks extends ScrollPane {
    TargetBlanks(Game game, Messages messages) {
        Pane blanks = game.targets().hasClues() ? new VBox() : new FlowPane();
        blanks.setId("targets");
        blanks.getStyleClass().addAll("chips", "blanks");
        game.targets().all().forEach(target -> blanks.getChildren().add(blank(target, game, messages)));
        getStyleClass().add("target-blanks");
        setContent(blanks);
        setFitToWidth(true);
        prefViewportHeightProperty().bind(blanks.heightProperty());
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setAccessibleText(messages.get("review.targets"));
        Nodes.showIf(this, !game.targets().isEmpty());
    }

    private static Label blank(Target target, Game game, Messages messages) {
        String clue = target.clue().isEmpty() ? "" : "\n" + target.clue();
        Label blank =
                Labels.of(game.lessonOutline(target).replace(" ", "   ").replaceAll("•(?=•)", "• ") + clue, "chip");
        blank.setWrapText(true);
        blank.setMinHeight(USE_PREF_SIZE);
        blank.setAccessibleText(messages.get("lengths.letters", RuleSet.lengthOf(target.word())) + clue);
        return blank;
    }
}
