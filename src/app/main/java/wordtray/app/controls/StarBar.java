package wordtray.app.controls;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.NamedArg;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Pane;
import wordtray.core.puzzle.Puzzle;
import wordtray.text.Messages;

/** A bar of the words found in a puzzle, with a star at each count that earns one. */
public final class StarBar extends Pane {
    private final ProgressBar bar = new ProgressBar(0);
    private final List<Double> places = new ArrayList<>();
    private final Messages messages;

    public StarBar(@NamedArg("messages") Messages messages) {
        this.messages = messages;
        getStyleClass().add("star-bar");
    }

    public void show(Puzzle puzzle) {
        double words = Math.max(1, puzzle.blanks().size());
        bar.setProgress(puzzle.found() / words);
        Labels.name(bar, messages.get("puzzle.stars", puzzle.stars()));
        getChildren().setAll(List.of(bar));
        places.clear();
        for (int star = 1; star <= Puzzle.STARS; star++) {
            getChildren().add(Stars.star(star <= puzzle.stars()));
            places.add(puzzle.wordsForStar(star) / words);
        }
    }

    @Override
    protected void layoutChildren() {
        double side = getHeight();
        double length = getWidth() - side / 2;
        double thickness = bar.prefHeight(length);
        bar.resizeRelocate(0, (side - thickness) / 2, length, thickness);
        for (int star = 0; star < places.size(); star++) {
            getChildren().get(star + 1).resizeRelocate(places.get(star) * length - side / 2, 0, side, side);
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }
}
