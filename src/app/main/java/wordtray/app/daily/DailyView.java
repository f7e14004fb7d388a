package wordtray.app.daily;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.time.temporal.WeekFields;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Stars;
import wordtray.app.pictures.TrayPicture;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.daily.DailyCalendar;
import wordtray.text.Messages;

/** Binds {@code Daily.fxml}. */
public final class DailyView {
    private static final int WEEK = 7;

    private static final Map<KeyCode, Integer> STEPS =
            Map.of(KeyCode.LEFT, -1, KeyCode.RIGHT, 1, KeyCode.UP, -WEEK, KeyCode.DOWN, WEEK);

    @Bound
    private final DailyViewModel model;

    private final ObservableValue<YearMonth> shownMonth;
    private final Messages messages;

    @FXML
    private Label month;

    @FXML
    private Button earlier;

    @FXML
    private Button later;

    @FXML
    private GridPane days;

    @FXML
    private TrayPicture picture;

    @FXML
    private Button puzzle;

    @FXML
    private Button start;

    public DailyView(DailyViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
        this.shownMonth = model.dayProperty().map(YearMonth::from);
    }

    @FXML
    void initialize() {
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / WEEK);
        column.setHalignment(HPos.CENTER);
        days.getColumnConstraints().setAll(Collections.nCopies(WEEK, column));

        days.addEventFilter(KeyEvent.KEY_PRESSED, this::step);
        shownMonth.subscribe(this::show);
        model.daysProperty().subscribe((_, _) -> show(shownMonth.getValue()));
        Nodes.repeatWhileShown(days, model::checkDate);
        picture.show(TrayPicture.unknown());
        puzzle.textProperty().bind(model.puzzleAction());
        model.daysProperty().subscribe((_, _) -> Platform.runLater(this::focusAction));
        Nodes.focusWhenShown(start);
    }

    @FXML
    void showEarlier() {
        model.choose(model.dayProperty().get().minusMonths(1));
    }

    @FXML
    void showLater() {
        model.choose(model.dayProperty().get().plusMonths(1));
    }

    /** The sprint comes first, since it ranks only before the puzzle has been seen. */
    private void focusAction() {
        if (!days.isFocusWithin()) {
            (model.scored().getValue()
                                    || model.puzzleOn(model.dayProperty().get()).isBegun()
                            ? puzzle
                            : start)
                    .requestFocus();
        }
    }

    /** The calendar is one stop for Tab, and the arrow keys move within it. */
    private void step(KeyEvent key) {
        Integer step = STEPS.get(key.getCode());
        if (step != null) {
            key.consume();
            model.choose(model.dayProperty().get().plusDays(step));
            days.getChildren().stream().filter(Node::isFocusTraversable).forEach(Node::requestFocus);
        }
    }

    private void show(YearMonth shown) {
        month.setText(messages.month(shown));
        earlier.setDisable(!model.isOpen(shown.atDay(1).minusDays(1)));
        later.setDisable(!model.isOpen(shown.atEndOfMonth().plusDays(1)));
        days.getChildren().clear();
        WeekFields week = messages.locale().getCountry().isEmpty() ? WeekFields.ISO : WeekFields.of(messages.locale());
        for (int column = 0; column < WEEK; column++) {
            DayOfWeek weekday = week.getFirstDayOfWeek().plus(column);
            days.add(Labels.of(weekday.getDisplayName(TextStyle.SHORT, messages.locale()), "date"), column, 0);
        }
        int blanks = shown.atDay(1).get(week.dayOfWeek()) - 1;
        for (int index = 0; index < shown.lengthOfMonth(); index++) {
            days.add(button(shown.atDay(index + 1)), (blanks + index) % WEEK, 1 + (blanks + index) / WEEK);
        }
    }

    private Button button(LocalDate date) {
        Optional<DailyCalendar.Try> scored =
                model.tryOn(date).filter(made -> made.score().isPresent());
        Button button = new Button(Integer.toString(date.getDayOfMonth()));
        button.getStyleClass().add("day");
        int stars = model.puzzleOn(date).stars();
        button.setAccessibleText(messages.date(date) + (stars > 0 ? ", " + messages.get("puzzle.stars", stars) : ""));
        button.setDisable(!model.isOpen(date));
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setOnAction(_ -> model.choose(date));
        if (stars > 0 || scored.isPresent()) {
            button.setGraphic(stars > 0 ? new Stars(stars) : new FontIcon(Feather.CHECK));
            button.getStyleClass().add(model.isInStreak(date) ? "on-time" : "late");
        }
        GridPane.setVgrow(button, Priority.ALWAYS);
        button.setUnderline(date.equals(model.today()));
        button.focusTraversableProperty().bind(model.dayProperty().isEqualTo(date));
        Nodes.styleWhen(button, "chosen", model.dayProperty().isEqualTo(date));
        return button;
    }
}
