package wordtray.app.progress;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.controls.LengthBars;
import wordtray.app.scene.Bound;
import wordtray.app.scene.Nodes;
import wordtray.app.scores.Podium;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.ProgressPoint;
import wordtray.text.Messages;

/** Binds {@code Progress.fxml}. */
public final class ProgressView {
    private static final int AVERAGED = 10;
    private static final int LISTED = 8;

    @Bound
    private final ProgressViewModel model;

    private final FiguresViewModel headline;
    private final Messages messages;

    @FXML
    private ChoiceBox<GameKind> kind;

    @FXML
    private Pane figures;

    @FXML
    private Pane podium;

    @FXML
    private ScrollPane charts;

    @FXML
    private Pane score;

    @FXML
    private Pane share;

    @FXML
    private BorderPane lengths;

    @FXML
    private Pane habits;

    @FXML
    private Pane bestWords;

    @FXML
    private Pane missedWords;

    public ProgressView(ProgressViewModel model, FiguresViewModel headline, Messages messages) {
        this.headline = headline;
        this.messages = messages;
        this.model = model;
    }

    @FXML
    void initialize() {
        Labels.name(kind, messages.get("progress.kind"));

        Choosers.bind(kind, model.kinds(), model.kindProperty(), messages.games()::title);

        charts.visibleProperty().subscribe((_, _) -> charts.requestFocus());
        model.progressProperty().subscribe(points -> {
            if (!points.isEmpty()) {
                score.getChildren().setAll(overTime(points, ProgressPoint::score));
                share.getChildren().setAll(overTime(points, ProgressPoint::everydayShare));
            }
        });
        model.habitsProperty().subscribe(this::show);
        model.scores()
                .subscribe(table -> podium.getChildren()
                        .setAll(table.map(found -> Podium.places(found, messages))
                                .orElse(List.of())));
        headline.figures().subscribe(this::showFigures);
        showFigures();
    }

    private void showFigures() {
        Nodes.showIf(figures, !headline.figures().isEmpty());
        figures.getChildren().clear();
        for (FiguresViewModel.Figure figure : headline.figures()) {
            VBox cell = new VBox(Labels.of(figure.value(), "title"), Labels.of(figure.name(), "quiet"));
            HBox.setHgrow(cell, Priority.ALWAYS);
            figures.getChildren().add(cell);
        }
    }

    private void show(Habits found) {
        Nodes.showIf(habits, !found.lengths().isEmpty());
        if (found.lengths().isEmpty()) {
            return;
        }
        lengths.setCenter(new LengthBars(found.lengths(), messages));
        list(bestWords, found.bestWords(), "progress.points");
        list(missedWords, found.missedWords(), "progress.times");
    }

    private Node overTime(List<ProgressPoint> points, Function<ProgressPoint, Double> value) {
        List<Double> values = points.stream().map(value).toList();
        NumberAxis across = Axes.rounds(points.getLast().round());
        across.setLabel(messages.get("progress.round"));
        LineChart<Number, Number> chart = new LineChart<>(across, Axes.upTo(values));
        chart.setAnimated(false);
        chart.setCreateSymbols(points.size() <= 2 * AVERAGED);
        chart.setLegendVisible(points.size() > 1);
        chart.getData().add(series("progress.each", points, values));
        chart.getData().add(series("progress.average", points, Habits.movingAverage(values, AVERAGED)));
        return spoken(chart);
    }

    private XYChart.Series<Number, Number> series(String name, List<ProgressPoint> points, List<Double> values) {
        return new XYChart.Series<>(
                messages.get(name),
                FXCollections.observableArrayList(IntStream.range(0, values.size())
                        .mapToObj(index -> new XYChart.Data<Number, Number>(
                                points.get(index).round(), values.get(index)))
                        .toList()));
    }

    /** JavaFX describes each point to a screen reader in English. */
    private <X> Node spoken(XYChart<X, Number> chart) {
        chart.getData()
                .forEach(series -> series.getData().stream()
                        .filter(point -> point.getNode() != null)
                        .forEach(point -> {
                            point.getNode().accessibleTextProperty().unbind();
                            point.getNode()
                                    .setAccessibleText(
                                            messages.get("round.verdict.spoken", point.getXValue(), point.getYValue()));
                        }));
        return chart;
    }

    private void list(Pane rows, List<Habits.Count> counts, String unit) {
        rows.getChildren()
                .setAll(counts.stream()
                        .limit(LISTED)
                        .map(item -> {
                            Label text = new Label(item.text());
                            text.getStyleClass().add("holder");
                            Label number = new Label(messages.get(unit, item.count()));
                            number.getStyleClass().add("quiet");
                            return new BorderPane(null, null, number, null, text);
                        })
                        .toList());
        if (counts.isEmpty()) {
            rows.getChildren().add(new Label(messages.get("progress.none")));
        }
    }
}
