package wordtray.app.theme;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The look: a typeface, one set of style sheets, and a palette for each colour scheme. */
public final class Theme {
    private static final List<String> FONTS = List.of("Inter-Regular.otf", "Inter-SemiBold.otf", "Inter-Bold.otf");
    private static final List<String> SHEETS =
            List.of("base.css", "controls.css", "tray.css", "screens.css", "records.css", "learning.css", "modes.css");

    private Theme() {}

    /** Styles a scene, and keeps its palette in step with the scheme. */
    public static void apply(Scene scene, ObservableValue<ColorScheme> scheme) {
        FONTS.forEach(font -> Font.loadFont(url(font), 0));
        // Only the shapes of the controls come from AtlantaFX. The palettes replace its colours.
        Application.setUserAgentStylesheet(new atlantafx.base.theme.PrimerLight().getUserAgentStylesheetBSS());
        // This colours the title bar, where the system allows it. The binding also keeps the scheme from being
        // collected.
        scene.getPreferences().colorSchemeProperty().bind(scheme);
        scheme.subscribe(now -> {
            String palette = now == ColorScheme.DARK ? "dark.css" : "light.css";
            scene.getStylesheets()
                    .setAll(Stream.concat(Stream.of(palette), SHEETS.stream())
                            .map(Theme::url)
                            .toList());
        });
    }

    private static String url(String file) {
        return requireNonNull(Theme.class.getResource(file), file).toExternalForm();
    }
}
