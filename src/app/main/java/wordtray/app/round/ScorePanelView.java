package wordtray.app.round;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.common.EntryRow;
import wordtray.app.common.Messages;
import wordtray.app.common.Shortcut;
import wordtray.app.common.Views;
import wordtray.core.contest.Opponent;
import wordtray.core.round.Scorecard;
import wordtray.data.text.PlayerName;

/** Binds {@code ScorePanel.fxml}: the score, any rivals and hints, and the words so far. */
public final class ScorePanelView {
    private final RoundViewModel model;
    private final HintsViewModel hints;

    @FXML
    private Label score;

    @FXML
    private Label scoreUnit;

    @FXML
    private Label progress;

    @FXML
    private ProgressBar progressBar;

    @FXML
    private Pane rivals;

    @FXML
    private Pane help;

    @FXML
    private Pane lengths;

    @FXML
    private Label hint;

    @FXML
    private Label reminder;

    @FXML
    private Button ask;

    @FXML
    private ListView<EntryRow> entries;

    ScorePanelView(RoundViewModel model, HintsViewModel hints) {
        this.model = model;
        this.hints = hints;
    }

    @FXML
    void initialize() {
        ObservableValue<Scorecard> card = model.scorecardProperty();
        score.textProperty().bind(card.map(now -> Integer.toString(now.score())));
        scoreUnit.textProperty().bind(card.map(now -> Messages.say("round.points", now.score())));
        progress.textProperty()
                .bind(card.map(now -> Messages.progress(model.game().kind(), now)));
        progressBar
                .progressProperty()
                .bind(card.map(now -> (double) now.everydayFound() / Math.max(1, now.everydayPossible())));
        progress.setLabelFor(progressBar);
        reminder.setText(
                Messages.say("round.noEntries", model.game().kind().rules().minLength()));
        entries.setItems(model.entries());
        entries.setCellFactory(_ -> new EntryCell());

        model.feedbackProperty().subscribe((_, _) -> entries.scrollTo(0));
        model.game().opponents().forEach(this::addRival);
        Views.showIf(rivals, !rivals.getChildren().isEmpty());
        Views.showIf(help, hints.isOffered());
        if (hints.isOffered()) {
            bindHints();
        }
    }

    private void addRival(Opponent rival) {
        Label count = Views.label("", "holder");
        count.textProperty().bind(model.wordsOf(rival).map(words -> Messages.say("round.rivalWords", words)));
        VBox seat = new VBox(Views.label(PlayerName.shown(rival.name()), "date"), count);
        seat.getStyleClass().add("rival");
        HBox.setHgrow(seat, Priority.ALWAYS);
        rivals.getChildren().add(seat);
    }

    private void bindHints() {
        Views.whileShown(
                lengths,
                _ -> hints.leftByLength()
                        .subscribe(left -> lengths.getChildren()
                                .setAll(left.entrySet().stream()
                                        .map(length -> Views.label(
                                                Messages.say("hint.left", length.getKey(), length.getValue()), "chip"))
                                        .toList())));
        hint.textProperty().bind(hints.text());
        Views.showWhen(hint, hint.textProperty().isNotEmpty());
        ask.textProperty().bind(hints.offer());
        ask.disableProperty().bind(hints.isExhausted());
        ask.setOnAction(_ -> hints.ask());
        Views.shortcut(ask, Shortcut.HINT);
    }
}
