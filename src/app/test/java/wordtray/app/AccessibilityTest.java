package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.theme.Theme;
import wordtray.lexicon.language.Language;

/** Walks through every screen. {@link Player} fails on any CSS warning on the way. */
class AccessibilityTest {
    private static final List<String> PALETTES = List.of("light.css", "dark.css", "contrast.css");

    private final Set<String> faults = new TreeSet<>();

    @TempDir
    Path folder;

    @Test
    void contrastMatchesThePublishedExamples() {
        assertThat(Contrast.between(Color.BLACK, Color.WHITE)).isCloseTo(21, within(0.001));
        assertThat(Contrast.between(Color.WHITE, Color.web("#767676"))).isCloseTo(4.54, within(0.01));
    }

    /** This covers the states that a walk does not reach, such as hovering. */
    @ParameterizedTest
    @FieldSource("PALETTES")
    void everyTextColourReadsOnEveryGround(String palette) {
        Map<String, Color> colours = Pattern.compile("-([a-z-]+): (#\\w+)")
                .matcher(declarations(palette))
                .results()
                .collect(Collectors.toMap(role -> role.group(1), role -> Color.web(role.group(2))));
        BiConsumer<String, String> check =
                (ink, ground) -> assertThat(Contrast.between(colours.get(ink), colours.get(ground)))
                        .as(ink + " on " + ground)
                        .isGreaterThanOrEqualTo(Contrast.AA);

        for (String ink : List.of("text", "quiet", "accent", "accepted", "rejected")) {
            List.of("page", "card", "well", "selected", "rejected-wash").forEach(ground -> check.accept(ink, ground));
        }
        List.of("accent", "accent-hover", "rejected").forEach(ground -> check.accept("on-accent", ground));
    }

    @Test
    void everyScreenIsNamedAndReadableInEveryTheme() throws TimeoutException {
        try (Player player = Player.firstRun(folder, Locale.UK, "--seed", "1", "--port", "0")) {
            new ScreenWalk(player, Language.english(), _ -> inspect(player)).run();
        }
        assertThat(faults).isEmpty();
    }

    private void inspect(Player player) {
        Scene scene = player.stage().getScene();
        player.interactNoWait(() -> {
            for (String palette : PALETTES) {
                // Swapping the sheet itself would have every other sheet matched again.
                scene.getRoot().setStyle(declarations(palette));
                scene.getRoot().applyCss();
                scene.getRoot().lookupAll("*").stream().filter(Player::isShown).forEach(node -> inspect(node, palette));
            }
        });
    }

    private void inspect(Node node, String palette) {
        if (node instanceof Text text
                && !text.getText().isBlank()
                && !text.isDisabled()
                && !isOnPaper(text)
                && Contrast.of(text) < Contrast.AA) {
            faults.add("Faint in " + palette + ": " + text.getText() + " in "
                    + text.getParent().getStyleClass());
        }
        if (node.getStyleClass().contains("screen")
                && node.getLayoutBounds().getHeight() > node.getScene().getHeight()) {
            faults.add("Taller than the window: " + node.lookup(".heading"));
        }
        if (needsName(node) && !isNamed(node)) {
            faults.add("Unnamed: " + node);
        }
    }

    /** A page's preview is black on white in every theme. */
    private static boolean isOnPaper(Node node) {
        return node != null && ("preview".equals(node.getId()) || isOnPaper(node.getParent()));
    }

    private static String declarations(String palette) {
        try (InputStream in = Theme.class.getResourceAsStream(palette)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll("\\.root \\{|}", "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static boolean needsName(Node node) {
        return node.isFocusTraversable()
                || node instanceof ButtonBase
                || node instanceof FontIcon
                || node.getStyleClass().contains("die");
    }

    /** An icon takes the name of the control that it is in. */
    private static boolean isNamed(Node node) {
        boolean labelled = node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Label label
                && !label.getText().isBlank();
        if (node instanceof TextInputControl || node instanceof ChoiceBox) {
            return labelled && node.getAccessibleText() == null;
        }
        if (node instanceof FontIcon) {
            return node.getAccessibleText() != null || isNamed(controlAround(node));
        }
        return labelled || !Objects.requireNonNullElse(Player.spoken(node), "").isBlank();
    }

    private static Node controlAround(Node node) {
        return node instanceof Control ? node : controlAround(node.getParent());
    }
}
