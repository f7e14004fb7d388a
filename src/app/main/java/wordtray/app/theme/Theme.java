package wordtray.app.theme;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The look: a typeface, one set of style sheets, and a {@link Palette}. */
public final class Theme {
    private static final List<String> FONTS = List.of("Inter-Regular.ttf", "Inter-SemiBold.ttf", "Inter-Bold.ttf");
    private static final List<String> SHEETS = List.of(
            "base.css",
            "controls.css",
            "tray.css",
            "screens.css",
            "records.css",
            "progress.css",
            "modes.css",
            "home.css",
            "players.css",
            "puzzle.css",
            "review.css",
            "party.css",
            "sets.css",
            "pictures.css");

    private static final int LARGE_TYPE = 18;

    private Theme() {}

    /** Loads what every theme needs. */
    public static void load() {
        FONTS.forEach(font -> Font.loadFont(url(font), 0));
        // Only the shapes of the controls come from AtlantaFX. The palettes replace its colours.
        Application.setUserAgentStylesheet(new atlantafx.base.theme.PrimerLight().getUserAgentStylesheetBSS());
    }

    /** Styles a scene, and keeps it in step with the palette and the size of text. */
    public static void apply(Scene scene, ObservableValue<Palette> palette, ObservableValue<TextSize> text) {
        // This colours the title bar, where the system allows it. The binding also keeps the scheme from being
        // collected.
        scene.getPreferences().colorSchemeProperty().bind(palette.map(Palette::scheme));
        palette.subscribe(now -> scene.getStylesheets()
                .setAll(Stream.concat(Stream.of(now.sheet()), SHEETS.stream())
                        .map(Theme::url)
                        .toList()));
        Stream.of(text, scene.widthProperty(), scene.heightProperty())
                .forEach(value -> value.subscribe((_, _) -> fit(scene, text.getValue())));
        fit(scene, text.getValue());
    }

    /** Icons are sized in pixels, so they follow the text in steps. */
    private static void fit(Scene scene, TextSize size) {
        Parent root = scene.getRoot();
        long pixels = size.pixelsIn(scene.getWidth(), scene.getHeight());
        root.setStyle("-fx-font-size: " + pixels + "px");
        root.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("compact"), size.isCrampedIn(scene.getWidth(), scene.getHeight()));
        root.pseudoClassStateChanged(PseudoClass.getPseudoClass("large"), pixels >= LARGE_TYPE);
    }

    private static String url(String file) {
        return requireNonNull(Theme.class.getResource(file), file).toExternalForm();
    }
}
