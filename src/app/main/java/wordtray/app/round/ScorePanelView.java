package wordtray.app.round;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Labels;
import wordtray.app.effects.Effects;
import wordtray.app.effects.Sound;
import wordtray.app.entry.EntryRow;
import wordtray.app.pictures.FindsChart;
import wordtray.app.pictures.RivalFace;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.rivals.Ladder;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Entry;
import wordtray.core.round.Scorecard;
import wordtray.text.Messages;

/** Binds {@code ScorePanel.fxml}: the score, any rivals or the next one's mark, and the words so far. */
public final class ScorePanelView {

    @Bound
    private final RoundViewModel model;

    private final MarkViewModel marks;
    private final Effects effects;
    private final Messages messages;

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
    private Pane mark;

    @FXML
    private Label reminder;

    @FXML
    private ListView<EntryRow> entries;

    public ScorePanelView(RoundViewModel model, MarkViewModel marks, Effects effects, Messages messages) {
        this.effects = effects;
        this.messages = messages;
        this.model = model;
        this.marks = marks;
    }

    @FXML
    void initialize() {
        ObservableValue<Scorecard> card = model.scorecardProperty();
        score.textProperty().bind(card.map(now -> Integer.toString(now.score())));
        scoreUnit.textProperty().bind(card.map(now -> messages.get("round.points", now.score())));
        progress.textProperty().bind(card.map(now -> messages.games().progress(model.game(), now)));
        progressBar
                .progressProperty()
                .bind(card.map(now -> (double) now.everydayFound() / Math.max(1, now.everydayPossible())));
        progress.setLabelFor(progressBar);
        reminder.setText(
                messages.get("round.noEntries", model.game().kind().rules().minLength()));

        entries.setCellFactory(_ -> new EntryCell(messages));

        model.feedbackProperty().subscribe((_, _) -> entries.scrollTo(0));
        model.snapshot().opponents().forEach(this::addRival);
        Nodes.showIf(rivals, !rivals.getChildren().isEmpty());
        Nodes.showWhen(mark, marks.ladder().map(Optional::isPresent));
        marks.ladder().subscribe(ladder -> ladder.ifPresent(this::showMark));
        marks.ladder().subscribe((before, now) -> {
            if (before.isPresent() && !before.map(Ladder::level).equals(now.map(Ladder::level))) {
                effects.celebrate(Sound.LONG_WORD, mark);
                Platform.runLater(() -> effects.announce(marks.passed(now.orElseThrow())));
            }
        });
    }

    /** A friend's words have no times, so only a rival's are charted. */
    private void addRival(Participant rival) {
        Node face = RivalFace.of(rival.who());
        Label count = Labels.of("", "date");
        FindsChart chart = new FindsChart();
        chart.setVisible(rival.id() instanceof RivalId);
        HBox seat = new HBox(face, new VBox(Labels.of(messages.games().name(rival.who()), "holder"), count), chart);
        seat.getStyleClass().add("seat");
        HBox.setHgrow(chart, Priority.ALWAYS);
        rivals.getChildren().add(seat);
        ObservableValue<List<Entry>> finds = model.findsOf(rival);
        Nodes.whileShown(
                seat,
                _ -> finds.subscribe(found -> {
                            count.setText(messages.get("round.rivalWords", found.size()));
                            chart.show(found, model.snapshot().span());
                        })
                        .and(finds.subscribe((_, _) -> effects.jump(face))));
    }

    private void showMark(Ladder ladder) {
        Label passed = Labels.of(marks.passed(ladder), "holder", "had");
        Label ahead = Labels.of(marks.ahead(ladder), "quiet");
        Stream.of(passed, ahead)
                .forEach(label -> Nodes.showIf(label, !label.getText().isEmpty()));
        mark.getChildren()
                .setAll(
                        new RivalFace(ladder.next().map(Ladder.Rung::rival).orElse(Strength.MASTER)),
                        new VBox(passed, ahead));
    }
}
