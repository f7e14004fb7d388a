package wordtray.app.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.util.StringConverter;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import wordtray.app.scene.Nodes;
import wordtray.text.Messages;

/** Binds controls to a {@link Choice}. The value may outlive the screen, and must not keep its controls alive. */
public final class Choosers {
    private Choosers() {}

    public static <T> void bind(SegmentedButton buttons, Choice<T> choice) {
        choice.values().forEach(value -> buttons.getButtons().add(button(choice, value)));
    }

    /** Fills a row with a large button for each value. */
    public static <T> void bind(Pane gallery, Choice<T> choice, Function<T, Tile> tiles) {
        ToggleGroup group = new ToggleGroup();
        for (T value : choice.values()) {
            ToggleButton button = button(choice, value);
            Tile tile = tiles.apply(value);
            tile.setTitle(button.getText());
            button.setGraphic(tile);
            button.setToggleGroup(group);
            button.getStyleClass().add("tile");
            HBox.setHgrow(button, Priority.ALWAYS);
            gallery.getChildren().add(button);
        }
    }

    /** Fills a pane with a plain button for each value. */
    public static <T> void fill(Pane pane, Choice<T> choice, Function<T, String> ids) {
        ToggleGroup group = new ToggleGroup();
        for (T value : choice.values()) {
            ToggleButton button = button(choice, value);
            button.setId(ids.apply(value));
            button.setToggleGroup(group);
            pane.getChildren().add(button);
        }
    }

    /** A button that is down while the choice has some value. */
    private static <T> ToggleButton button(Choice<T> choice, T value) {
        ToggleButton button = new ToggleButton(choice.name().apply(value));
        Nodes.whileShown(button, _ -> choice.value().subscribe(now -> button.setSelected(value.equals(now))));
        // The arrow keys select a button of a group without firing it.
        button.selectedProperty().subscribe((_, selected) -> {
            if (selected) {
                choice.value().set(value);
            }
        });
        keepOneSelected(List.of(button));
        return button;
    }

    public static <T> void bind(ChoiceBox<T> box, Choice<T> choice) {
        bind(box, FXCollections.observableArrayList(choice.values()), choice.value(), choice.name());
    }

    public static <T> void bind(
            ChoiceBox<T> box, ObservableList<T> choices, ObjectProperty<T> value, Function<T, String> name) {
        box.setItems(choices);
        box.setConverter(converter(choices, name));
        box.valueProperty().bindBidirectional(value);
        // A bidirectional binding holds neither end, and a value that is collected takes its listeners with it.
        box.getProperties().put(Choice.class, value);
    }

    /** For more values than a menu shows well. Typing narrows them. */
    public static <T> void bind(SearchableComboBox<T> box, Choice<T> choice, Messages messages) {
        box.setPlaceholder(new Label(messages.get("language.none")));
        // ControlsFX words the search field in the system's language.
        box.skinProperty().subscribe((_, _) -> {
            if (box.lookup("#search") instanceof TextInputControl search) {
                search.setPromptText(messages.get("review.filter"));
            }
        });
        box.getItems().setAll(choice.values());
        box.setConverter(converter(choice.values(), choice.name()));
        Nodes.whileShown(box, _ -> choice.value().subscribe(box::setValue));
        // While the list is open, the box's value follows the arrow keys and may be none.
        Runnable commit = () -> {
            if (!box.isShowing()) {
                Optional.ofNullable(box.getValue())
                        .ifPresentOrElse(
                                choice.value()::set,
                                () -> box.setValue(choice.value().get()));
            }
        };
        box.valueProperty().subscribe((_, _) -> commit.run());
        box.showingProperty().subscribe((_, _) -> commit.run());
    }

    private static <T> StringConverter<T> converter(List<T> choices, Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : name.apply(choice);
            }

            @Override
            public T fromString(String text) {
                return choices.stream()
                        .filter(choice -> toString(choice).equals(text))
                        .findFirst()
                        .orElseThrow();
            }
        };
    }

    /** Makes toggle buttons behave as tabs: a click on the selected one leaves it selected. */
    public static void keepOneSelected(List<ToggleButton> buttons) {
        buttons.forEach(button -> button.setOnAction(_ -> button.setSelected(true)));
    }
}
