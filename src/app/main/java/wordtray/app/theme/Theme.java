package wordtray.app.theme;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The look: a typeface, one set of style sheets, and a {@link Palette}. */
public final class Theme {
    private static final List<String> FONTS = List.of("Inter-Regular.otf", "Inter-SemiBold.otf", "Inter-Bold.otf");
    private static final List<String> SHEETS =
            List.of("base.css", "controls.css", "tray.css", "screens.css", "records.css", "learning.css", "modes.css");

    private Theme() {}

    /** Styles a scene, and keeps it in step with the palette and the size of text. */
    public static void apply(Scene scene, ObservableValue<Palette> palette, ObservableValue<TextSize> text) {
        FONTS.forEach(font -> Font.loadFont(url(font), 0));
        // Only the shapes of the controls come from AtlantaFX. The palettes replace its colours.
        Application.setUserAgentStylesheet(new atlantafx.base.theme.PrimerLight().getUserAgentStylesheetBSS());
        // This colours the title bar, where the system allows it. The binding also keeps the scheme from being
        // collected.
        scene.getPreferences().colorSchemeProperty().bind(palette.map(Palette::scheme));
        palette.subscribe(now -> scene.getStylesheets()
                .setAll(Stream.concat(Stream.of(now.sheet()), SHEETS.stream())
                        .map(Theme::url)
                        .toList()));
        Runnable fit = () -> {
            TextSize size = text.getValue();
            scene.getRoot().setStyle("-fx-font-size: " + size.pixelsIn(scene.getWidth(), scene.getHeight()) + "px");
            scene.getRoot()
                    .pseudoClassStateChanged(
                            PseudoClass.getPseudoClass("compact"),
                            size.isCrampedIn(scene.getWidth(), scene.getHeight()));
        };
        Stream.of(text, scene.widthProperty(), scene.heightProperty())
                .forEach(value -> value.subscribe((_, _) -> fit.run()));
        fit.run();
    }

    private static String url(String file) {
        return requireNonNull(Theme.class.getResource(file), file).toExternalForm();
    }
}
