package wordtray.app.round;

import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.scene.Nodes;
import wordtray.core.craft.Target;
import wordtray.core.game.Game;
import wordtray.core.rules.RuleSet;
import wordtray.text.Messages;

/** A game's targets. A dot stands for each letter, beside any clue, until the word is found. */
final class TargetBlanks extends ScrollPane {
    private final Pane blanks;
    private final Game game;
    private final Messages messages;

    TargetBlanks(Game game, ObservableValue<Predicate<String>> found, Messages messages) {
        this.game = game;
        this.messages = messages;
        blanks = game.targets().hasClues() ? new VBox() : new FlowPane();
        blanks.setId("targets");
        blanks.getStyleClass().addAll("chips", "blanks");
        getStyleClass().add("target-blanks");
        setContent(blanks);
        setFitToWidth(true);
        prefViewportHeightProperty().bind(blanks.heightProperty());
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setAccessibleText(messages.get("review.targets"));
        Nodes.showIf(this, !game.targets().isEmpty());
        Nodes.whileShown(this, _ -> found.subscribe(this::show));
    }

    private void show(Predicate<String> found) {
        blanks.getChildren()
                .setAll(game.targets().all().stream()
                        .map(target -> blank(target, found.test(target.word())))
                        .toList());
    }

    private Label blank(Target target, boolean found) {
        int letters = RuleSet.lengthOf(target.word());
        String clue = target.clue().isEmpty() ? "" : "  " + target.clue();
        Label blank = Labels.of(
                found
                        ? game.spelling(target.word())
                        : game.outline(target).replace(" ", "  ").replaceAll("•(?=•)", "• ") + clue,
                "chip");
        blank.setWrapText(true);
        blank.setMinHeight(USE_PREF_SIZE);
        blank.setAccessibleText(found ? null : messages.get("lengths.letters", letters) + clue);
        blank.setGraphic(found ? new FontIcon(Feather.CHECK) : null);
        blank.pseudoClassStateChanged(PseudoClass.getPseudoClass("accepted"), found);
        blank.pseudoClassStateChanged(PseudoClass.getPseudoClass("clued"), !found && !clue.isEmpty());
        return blank;
    }
}
