package wordtray.app;

import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;

/** Colour contrast as WCAG 2 measures it. */
final class Contrast {
    /** Level AA for text of any size. */
    static final double AA = 4.5;

    private Contrast() {}

    static double between(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    /** The least contrast of some text with what it lies on. */
    static double of(Text text) {
        return behind(text)
                .mapToDouble(colour -> between((Color) text.getFill(), colour))
                .min()
                .orElseThrow();
    }

    private static Stream<Color> behind(Node node) {
        if (node.getStyleClass().contains("die")) {
            return ((LinearGradient) ((Shape) node.lookup(".die-face")).getFill())
                    .getStops().stream().map(Stop::getColor);
        }
        if (node instanceof Group && node.lookup(".side-square") != null) {
            return Stream.of((Color) ((Shape) node.lookup(".side-square")).getFill());
        }
        if (node instanceof Region region && region.getBackground() != null) {
            for (BackgroundFill fill : region.getBackground().getFills().reversed()) {
                if (fill.getFill() instanceof Color colour && colour.isOpaque()) {
                    return Stream.of(colour);
                }
            }
        }
        return behind(node.getParent());
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
