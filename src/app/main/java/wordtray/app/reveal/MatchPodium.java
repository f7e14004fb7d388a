package wordtray.app.reveal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import wordtray.app.controls.Labels;
import wordtray.app.party.Badges;
import wordtray.core.scoring.Scoreline;
import wordtray.text.Messages;

/** The first three of a match on their steps, with the winner in the middle, and the next few in a line beneath. */
final class MatchPodium extends VBox {
    private static final int STEPS = 3;
    private static final int MOST_OTHERS = 9;

    /** The share of the height that each place's step has. */
    private static final List<Double> HEIGHTS = List.of(0.52, 0.4, 0.3);

    private final Scoreline totals;
    private final Messages messages;

    MatchPodium(Scoreline totals, Messages messages) {
        this.totals = totals;
        this.messages = messages;
        List<Scoreline.Score> ranked = totals.ranked();
        HBox steps = new HBox();
        steps.getStyleClass().add("match-steps");
        setVgrow(steps, Priority.ALWAYS);
        Stream.of(1, 0, 2)
                .filter(index -> index < ranked.size())
                .forEach(index -> steps.getChildren().add(step(ranked.get(index), steps)));
        Label others = Labels.of(
                ranked.stream()
                        .skip(STEPS)
                        .limit(MOST_OTHERS)
                        .map(score -> messages.get(
                                "round.verdict.spoken", messages.games().name(score.who()), score.points()))
                        .collect(Collectors.joining("     ")),
                "holder",
                "also-ran");
        others.setWrapText(true);
        getChildren().addAll(steps, others);
        setMinHeight(0);
    }

    private Node step(Scoreline.Score score, Region steps) {
        int place = totals.placeOf(score.who().id());
        VBox block = new VBox(
                Labels.of(Integer.toString(place), "winner"),
                Labels.of(messages.get("progress.points", score.points()), "holder"));
        block.getStyleClass().addAll("block", "place-" + place);
        block.prefHeightProperty().bind(steps.heightProperty().multiply(HEIGHTS.get(place - 1)));
        Label name = Labels.of(messages.games().name(score.who()), "title", "runner-up");
        name.setWrapText(true);
        name.setTextAlignment(TextAlignment.CENTER);
        VBox step = new VBox(Badges.of(score.who(), messages), name, block);
        HBox.setHgrow(step, Priority.ALWAYS);
        return step;
    }
}
