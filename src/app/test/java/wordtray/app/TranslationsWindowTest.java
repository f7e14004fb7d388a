package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wordtray.app.navigation.Shortcut;
import wordtray.lexicon.language.Language;
import wordtray.text.Translation;

class TranslationsWindowTest {
    /** What Russian writes in Latin letters. Any other such word on its screens has not been translated. */
    private static final Pattern KEPT = Pattern.compile(
            "\\b(Wordtray|Q[Uu]|ES|CSV|PDF|Ctrl|Shift|Enter|Esc\\w*|Backspace|Wi-Fi|VPN|Windows|Letter)\\b"
                    + "|ufw|TCP|^Aa$"
                    + "|WT1\\S*|http\\S+|\\b[A-Z]{6}$");

    private final Set<String> faults = new TreeSet<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void nothingIsClippedOrLeftInEnglishAtTheSmallestSize(Translation translation) throws TimeoutException {
        Language language = translation == Translation.RUSSIAN ? Language.of("ru") : Language.english();
        try (Player player = Player.firstRun(
                folder, translation.in(Locale.ROOT), "--language", language.tag(), "--seed", "1", "--port", "0")) {
            player.interact(() -> {
                player.stage().setWidth(player.stage().getMinWidth());
                player.stage().setHeight(player.stage().getMinHeight());
            });
            new ScreenWalk(player, language, step -> player.interactNoWait(() -> inspect(player, translation, step)))
                    .run();
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void theFirstRunFollowsTheSystemAndAChoiceTakesEffectAtOnceAndIsKept() throws TimeoutException {
        try (Player player = Player.firstRun(folder, Locale.FRANCE)) {
            String french = player.text("#title");
            player.click("#de");
            assertThat(player.text("#title")).contains("Sprache").isNotEqualTo(french);
            player.click("#goOn");
            assertThat(player.text("#advice")).contains("WORT");
        }
        try (Player player = new Player(folder, Locale.FRANCE, "--interface", "en")) {
            assertThat(player.text("#nextGame")).isEqualTo("Classic 4×4 · German");
        }
        try (Player player = new Player(folder, Locale.FRANCE)) {
            assertThat(player.text("#nextGame")).endsWith("Deutsch");
            player.use(Shortcut.SETTINGS);
            player.interact(() -> player.lookup("#translation")
                    .<ChoiceBox<?>>query()
                    .getSelectionModel()
                    .selectFirst());
            player.layOut();
            assertThat(player.text("#cancel")).isEqualTo("Annuler");
            player.click("#home");
            assertThat(player.text("#nextGame")).endsWith("Allemand");
        }
    }

    @ParameterizedTest
    @CsvSource({"en-US, Sun", "en-GB, Mon", "de-DE, Mo."})
    void theWeekStartsAsItDoesInTheRegion(String locale, String day) throws TimeoutException {
        try (Player player = new Player(folder, Locale.forLanguageTag(locale), "--language", "en")) {
            player.click("#daily");
            assertThat(player.text("#days > .date")).isEqualTo(day);
        }
    }

    private void inspect(Player player, Translation translation, String step) {
        Parent root = player.stage().getScene().getRoot();
        root.lookupAll("*").stream().filter(Player::isShown).forEach(node -> {
            if (node instanceof Labeled label
                    && !Objects.requireNonNullElse(label.getText(), "").isBlank()
                    && isClipped(label)) {
                faults.add("Clipped " + label.getStyleClass() + ": " + label.getText());
            }
            if (translation == Translation.RUSSIAN
                    && !List.of("first", "#about").contains(step)
                    && !isLanguageName(node)) {
                Stream.of(node instanceof Text text ? text.getText() : null, node.getAccessibleText())
                        .filter(text -> text != null
                                && Pattern.compile("[A-Za-z]{2}")
                                        .matcher(KEPT.matcher(text).replaceAll(""))
                                        .find())
                        .forEach(text -> faults.add("In English: " + text));
            }
        });
    }

    private static boolean isLanguageName(Node node) {
        return node != null
                && (node.getStyleClass().contains("searchable-combo-box") || isLanguageName(node.getParent()));
    }

    /** A label shows an ellipsis where it has no room, unless it has been pushed out of the window. */
    private static boolean isClipped(Labeled label) {
        Bounds bounds = label.localToScene(label.getLayoutBounds());
        Scene scene = label.getScene();
        boolean scrolls = Stream.<Node>iterate(label, Objects::nonNull, Node::getParent)
                .anyMatch(node -> node instanceof ScrollPane || node instanceof IndexedCell);
        return (!scrolls && (bounds.getMaxX() > scene.getWidth() + 1 || bounds.getMaxY() > scene.getHeight() + 1))
                || label.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text text
                                && text.getStyleClass().contains("text")
                                && !text.getText().equals(label.getText()));
    }
}
