package wordtray.app.shell;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Rectangle2D;

/** A window's size and place when it is not maximised, and whether it is. */
record Placement(Rectangle2D bounds, boolean maximised) {
    private static final Pattern TEXT = Pattern.compile("(-?\\d{1,6}) (-?\\d{1,6}) (\\d{1,6}) (\\d{1,6}) (true|false)");

    /** Window borders may hang this far over a screen's edge. */
    private static final double SLACK = 16;

    /** Reads what {@link #text} wrote, if the window would still fit one of the screens. */
    static Optional<Placement> parse(String text, List<Rectangle2D> screens) {
        return Optional.of(TEXT.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> new Placement(
                        new Rectangle2D(number(parts, 1), number(parts, 2), number(parts, 3), number(parts, 4)),
                        Boolean.parseBoolean(parts.group(5))))
                .filter(placement -> screens.stream().anyMatch(placement::fits));
    }

    String text() {
        return String.format(
                Locale.ROOT,
                "%.0f %.0f %.0f %.0f %b",
                bounds.getMinX(),
                bounds.getMinY(),
                bounds.getWidth(),
                bounds.getHeight(),
                maximised);
    }

    private boolean fits(Rectangle2D screen) {
        return new Rectangle2D(
                        screen.getMinX() - SLACK,
                        screen.getMinY() - SLACK,
                        screen.getWidth() + 2 * SLACK,
                        screen.getHeight() + 2 * SLACK)
                .contains(bounds);
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(parts.group(group));
    }
}
