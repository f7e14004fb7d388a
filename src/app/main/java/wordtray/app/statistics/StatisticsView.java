package wordtray.app.statistics;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import wordtray.app.controls.Choosers;
import wordtray.app.controls.Labels;
import wordtray.app.controls.LengthBars;
import wordtray.core.coach.Habits;
import wordtray.core.game.GameKind;
import wordtray.core.history.ProgressPoint;
import wordtray.text.Messages;

/** Binds {@code Statistics.fxml}. */
public final class StatisticsView {
    private static final int AVERAGED = 10;
    private static final int LISTED = 8;
    private static final int TICKS = 6;

    private final StatisticsViewModel model;
    private final Messages messages;

    @FXML
    private ChoiceBox<GameKind> kind;

    @FXML
    private ScrollPane charts;

    @FXML
    private Pane score;

    @FXML
    private Pane share;

    @FXML
    private BorderPane lengths;

    @FXML
    private BorderPane pace;

    @FXML
    private Pane bestWords;

    @FXML
    private Pane missedWords;

    @FXML
    private Pane missedEndings;

    public StatisticsView(StatisticsViewModel model, Messages messages) {
        this.messages = messages;
        this.model = model;
    }

    public StatisticsViewModel getModel() {
        return model;
    }

    @FXML
    void initialize() {

        Labels.name(kind, messages.get("statistics.kind"));

        Choosers.bind(kind, model.kinds(), model.kindProperty(), messages.games()::title);

        charts.visibleProperty().subscribe((_, _) -> charts.requestFocus());
        model.progressProperty().subscribe(points -> {
            if (!points.isEmpty()) {
                score.getChildren().setAll(overTime(points, ProgressPoint::score));
                share.getChildren().setAll(overTime(points, ProgressPoint::everydayShare));
            }
        });
        model.habitsProperty().subscribe(this::show);
    }

    @FXML
    void play() {
        model.play();
    }

    @FXML
    void goHome() {
        model.goHome();
    }

    private void show(Habits habits) {
        if (habits.lengths().isEmpty()) {
            return;
        }
        lengths.setCenter(new LengthBars(habits.lengths(), messages));
        pace.setCenter(paceChart(habits.pace()));
        list(bestWords, habits.bestWords(), "statistics.points", "");
        list(missedWords, habits.missedWords(), "statistics.times", "");
        list(missedEndings, habits.missedEndings(), "statistics.times", "-");
    }

    private Node overTime(List<ProgressPoint> points, Function<ProgressPoint, Double> value) {
        List<Double> values = points.stream().map(value).toList();
        int rounds = points.getLast().round();
        long unit = tickUnit(rounds);
        NumberAxis across = new NumberAxis(
                messages.get("statistics.round"), 0, (double) (rounds - rounds % unit + unit), (double) unit);
        across.setMinorTickVisible(false);
        LineChart<Number, Number> chart = new LineChart<>(across, upAxis());
        chart.setAnimated(false);
        chart.setCreateSymbols(points.size() <= 2 * AVERAGED);
        chart.getData().add(series("statistics.each", points, values));
        chart.getData().add(series("statistics.average", points, Habits.movingAverage(values, AVERAGED)));
        return chart;
    }

    /** The first of 1, 2, 5, 10, 20 and so on that needs few enough ticks. */
    private static long tickUnit(int rounds) {
        return LongStream.iterate(1, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(unit -> unit * TICKS >= rounds)
                .findFirst()
                .orElseThrow();
    }

    private XYChart.Series<Number, Number> series(String name, List<ProgressPoint> points, List<Double> values) {
        return new XYChart.Series<>(
                messages.get(name),
                FXCollections.observableArrayList(IntStream.range(0, values.size())
                        .mapToObj(index -> new XYChart.Data<Number, Number>(
                                points.get(index).round(), values.get(index)))
                        .toList()));
    }

    private static Node paceChart(List<Double> words) {
        XYChart.Series<String, Number> series = new XYChart.Series<>();
        words.forEach(found -> series.getData()
                .add(new XYChart.Data<>(Integer.toString(series.getData().size() + 1), found)));
        BarChart<String, Number> chart = new BarChart<>(new CategoryAxis(), upAxis());
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setBarGap(0);
        chart.getData().add(series);
        return chart;
    }

    private static NumberAxis upAxis() {
        NumberAxis axis = new NumberAxis();
        axis.setMinorTickVisible(false);
        return axis;
    }

    private void list(Pane rows, List<Habits.Count> counts, String unit, String mark) {
        rows.getChildren()
                .setAll(counts.stream()
                        .limit(LISTED)
                        .map(item -> {
                            Label text = new Label(mark + item.text());
                            text.getStyleClass().add("holder");
                            Label number = new Label(messages.get(unit, item.count()));
                            number.getStyleClass().add("quiet");
                            return new BorderPane(null, null, number, null, text);
                        })
                        .toList());
        if (counts.isEmpty()) {
            rows.getChildren().add(new Label(messages.get("statistics.none")));
        }
    }
}
