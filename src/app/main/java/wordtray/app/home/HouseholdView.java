package wordtray.app.home;

import java.time.LocalDate;
import java.time.format.TextStyle;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wordtray.app.controls.Labels;
import wordtray.app.controls.Stars;
import wordtray.app.pictures.AvatarPicture;
import wordtray.app.scene.Nodes;
import wordtray.core.daily.DailyCalendar;
import wordtray.core.puzzle.PuzzleMark;
import wordtray.text.Messages;

/** Binds {@code Household.fxml}: today's puzzle, with a row for each player and the last week's streak. */
public final class HouseholdView {
    private static final int WEEK = 7;

    private final HouseholdViewModel model;
    private final Messages messages;

    @FXML
    private Label streak;

    @FXML
    private Pane players;

    @FXML
    private Pane week;

    @FXML
    private Button daily;

    public HouseholdView(HouseholdViewModel model, Messages messages) {
        this.model = model;
        this.messages = messages;
    }

    @FXML
    void initialize() {
        Nodes.whileShown(
                players,
                _ -> model.rows()
                        .subscribe(rows -> players.getChildren()
                                .setAll(rows.stream().map(this::row).toList()))
                        .and(model.calendar().subscribe(this::show)));
        Nodes.showIf(week, model.choices().isEmpty());
        Nodes.repeatWhileShown(players, model::checkDate);
    }

    private void show(DailyCalendar calendar) {
        LocalDate today = model.today();
        int days = calendar.streak(today).current();
        streak.setText(days == 0 ? messages.get("home.daily.start") : messages.get("daily.days", days));
        PuzzleMark puzzle = calendar.puzzleOn(today);
        boolean begun = puzzle.isBegun() || calendar.tryOn(today).isPresent();
        daily.setText(messages.get(puzzle.isComplete() ? "daily.review" : begun ? "home.continue" : "round.start"));
        week.getChildren()
                .setAll(today.minusDays(WEEK - 1)
                        .datesUntil(today.plusDays(1))
                        .map(day -> day(day, calendar.isInStreak(day)))
                        .toList());
    }

    private Node day(LocalDate date, boolean played) {
        FontIcon tick = new FontIcon(Feather.CHECK);
        tick.setAccessibleText(date.getDayOfWeek().getDisplayName(TextStyle.FULL, messages.locale()) + " ✓");
        StackPane mark = played ? new StackPane(tick) : new StackPane();
        mark.getStyleClass().add("day-mark");
        mark.pseudoClassStateChanged(PseudoClass.getPseudoClass("played"), played);
        return new VBox(
                Labels.of(date.getDayOfWeek().getDisplayName(TextStyle.NARROW, messages.locale()), "date"), mark);
    }

    private Node row(HouseholdViewModel.Row row) {
        VBox words = new VBox(Labels.of(row.name(), "holder"), Labels.of(row.today(), "date"));
        ProgressBar bar = new ProgressBar(
                (double) row.puzzle().found() / Math.max(1, row.puzzle().words()));
        Labels.name(bar, messages.get("puzzle.stars", row.puzzle().stars()));
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        HBox line = new HBox(
                new AvatarPicture(row.player().avatar()),
                words,
                bar,
                new Stars(row.puzzle().stars()));
        line.getStyleClass().add("member");
        return line;
    }
}
