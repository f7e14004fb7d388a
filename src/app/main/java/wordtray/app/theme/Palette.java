package wordtray.app.theme;

import java.util.Locale;
import javafx.application.ColorScheme;

/** The colours of a theme, which are in the style sheet of its name. */
public enum Palette {
    LIGHT,
    DARK,
    CONTRAST;

    public static Palette of(ColorScheme scheme) {
        return scheme == ColorScheme.DARK ? DARK : LIGHT;
    }

    ColorScheme scheme() {
        return this == LIGHT ? ColorScheme.LIGHT : ColorScheme.DARK;
    }

    String sheet() {
        return name().toLowerCase(Locale.ROOT) + ".css";
    }
}
