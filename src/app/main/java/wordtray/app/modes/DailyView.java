package wordtray.app.modes;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
import wordtray.app.common.Views;
import wordtray.data.store.DailyLog;
import wordtray.data.text.Wording;

/** Binds {@code Daily.fxml}. */
public final class DailyView {
    private static final int WEEK = 7;
    private static final Map<KeyCode, Integer> STEPS =
            Map.of(KeyCode.LEFT, -1, KeyCode.RIGHT, 1, KeyCode.UP, -WEEK, KeyCode.DOWN, WEEK);

    private final DailyViewModel model;
    private final ObservableValue<YearMonth> shownMonth;

    @FXML
    private Label streak;

    @FXML
    private Label month;

    @FXML
    private Button earlier;

    @FXML
    private Button later;

    @FXML
    private GridPane days;

    @FXML
    private Label status;

    @FXML
    private Button review;

    @FXML
    private Button start;

    public DailyView(DailyViewModel model) {
        this.model = model;
        this.shownMonth = model.dayProperty().map(YearMonth::from);
    }

    @FXML
    void initialize() {
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / WEEK);
        column.setHalignment(HPos.CENTER);
        days.getColumnConstraints().setAll(Collections.nCopies(WEEK, column));
        streak.textProperty().bind(model.streak());
        status.textProperty().bind(model.status());
        earlier.setOnAction(_ -> model.choose(model.dayProperty().get().minusMonths(1)));
        later.setOnAction(_ -> model.choose(model.dayProperty().get().plusMonths(1)));
        days.addEventFilter(KeyEvent.KEY_PRESSED, this::step);
        shownMonth.subscribe(this::show);
        model.calendarProperty().subscribe((_, _) -> show(shownMonth.getValue()));
        Views.showWhen(review, model.isScored());
        review.setOnAction(_ -> model.review());
        start.textProperty().bind(model.action());
        start.setOnAction(_ -> model.start());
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
        month.setText(DateTimeFormatter.ofPattern("MMMM uuuu", Locale.ENGLISH).format(shown));
        earlier.setDisable(!model.isOpen(shown.atDay(1).minusDays(1)));
        later.setDisable(!model.isOpen(shown.atEndOfMonth().plusDays(1)));
        days.getChildren().clear();
        for (DayOfWeek weekday : DayOfWeek.values()) {
            days.add(
                    Views.label(weekday.getDisplayName(TextStyle.SHORT, Locale.ENGLISH), "date"),
                    weekday.getValue() - 1,
                    0);
        }
        int blanks = shown.atDay(1).getDayOfWeek().getValue() - 1;
        for (int index = 0; index < shown.lengthOfMonth(); index++) {
            days.add(button(shown.atDay(index + 1)), (blanks + index) % WEEK, 1 + (blanks + index) / WEEK);
        }
    }

    private Button button(LocalDate date) {
        Optional<DailyLog.Try> scored =
                model.attemptOn(date).filter(made -> made.score().isPresent());
        Button button = new Button(Integer.toString(date.getDayOfMonth()));
        button.getStyleClass().add("day");
        button.setAccessibleText(Wording.date(date));
        button.setDisable(!model.isOpen(date));
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setOnAction(_ -> model.choose(date));
        scored.ifPresent(made -> {
            button.setGraphic(new FontIcon(made.onTime() ? Feather.STAR : Feather.CHECK));
            button.getStyleClass().add(made.onTime() ? "on-time" : "late");
        });
        GridPane.setVgrow(button, Priority.ALWAYS);
        button.setUnderline(date.equals(model.today()));
        button.focusTraversableProperty().bind(model.dayProperty().isEqualTo(date));
        Views.styleWhen(button, "chosen", model.dayProperty().isEqualTo(date));
        return button;
    }
}
