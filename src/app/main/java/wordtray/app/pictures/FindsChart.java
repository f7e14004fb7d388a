package wordtray.app.pictures;

import java.time.Duration;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import wordtray.core.round.Entry;
import wordtray.core.rules.RuleSet;

/** How someone plays: a bar for each word, placed by when it was found and as tall as it is long. It names no word. */
public final class FindsChart extends Region {
    private static final double LONGEST = 8;

    private List<Entry> finds = List.of();
    private Duration span = Duration.ZERO;

    public FindsChart() {
        getStyleClass().add("finds");
    }

    public void show(List<Entry> found, Duration whole) {
        finds = found;
        span = whole;
        getChildren()
                .setAll(found.stream()
                        .map(_ -> Drawing.styled(new Rectangle(), "find"))
                        .toList());
    }

    @Override
    protected void layoutChildren() {
        double width = Math.max(2, snapSizeX(getWidth() / 70));
        for (int index = 0; index < finds.size(); index++) {
            Entry find = finds.get(index);
            double height = snapSizeY(
                    getHeight() * (Math.clamp(RuleSet.lengthOf(find.ruling().word()), 3, LONGEST) - 2) / (LONGEST - 2));
            Rectangle bar = (Rectangle) getChildren().get(index);
            bar.setManaged(false);
            bar.setX(snapPositionX((getWidth() - width) * find.at().toMillis() / Math.max(1, span.toMillis())));
            bar.setY(getHeight() - height);
            bar.setWidth(width);
            bar.setHeight(height);
        }
    }
}
