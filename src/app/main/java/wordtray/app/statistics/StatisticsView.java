package wordtray.app.statistics;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import wordtray.app.common.Choosers;
import wordtray.app.common.LengthBars;
import wordtray.app.common.Messages;
import wordtray.app.common.Names;
import wordtray.app.common.Place;
import wordtray.app.common.Views;
import wordtray.app.common.Wish;
import wordtray.core.coach.Habits;
import wordtray.data.store.Statistics;

/** Binds {@code Statistics.fxml}. */
public final class StatisticsView {
    private static final int AVERAGED = 10;
    private static final int LISTED = 8;
    private static final int TICKS = 6;

    private final StatisticsViewModel model;

    @FXML
    private Label count;

    @FXML
    private ChoiceBox<Statistics.Kind> kind;

    @FXML
    private Button home;

    @FXML
    private Pane empty;

    @FXML
    private Button play;

    @FXML
    private ScrollPane charts;

    @FXML
    private Pane score;

    @FXML
    private Pane share;

    @FXML
    private Label recent;

    @FXML
    private Label shareTitle;

    @FXML
    private Label missedTitle;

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

    public StatisticsView(StatisticsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Views.wayBack(home, () -> model.navigator().go(Place.HOME));
        play.setOnAction(_ -> model.navigator().play(Wish.Fresh.USUAL));
        Names.give(kind, Messages.say("statistics.kind"));
        count.textProperty().bind(model.count());
        recent.setText(Messages.say("statistics.recent", Statistics.RECENT));
        Choosers.bind(
                kind,
                model.kinds(),
                model.kindProperty(),
                chosen -> chosen.kind().title());
        ObservableValue<String> tiers =
                model.kindProperty().map(chosen -> chosen.kind().hasTiers() ? "" : ".plain");
        shareTitle.textProperty().bind(tiers.map(suffix -> Messages.say("statistics.share" + suffix)));
        missedTitle.textProperty().bind(tiers.map(suffix -> Messages.say("statistics.missed" + suffix)));
        Views.showWhen(empty, model.emptyProperty());
        Views.showWhen(kind, model.kindProperty().isNotNull());
        Views.showWhen(charts, kind.visibleProperty());
        charts.visibleProperty().subscribe((_, _) -> charts.requestFocus());
        model.progressProperty().subscribe(points -> {
            if (!points.isEmpty()) {
                score.getChildren().setAll(overTime(points, Statistics.Point::score));
                share.getChildren().setAll(overTime(points, Statistics.Point::everydayShare));
            }
        });
        model.habitsProperty().subscribe(this::show);
    }

    private void show(Habits habits) {
        if (habits.lengths().isEmpty()) {
            return;
        }
        lengths.setCenter(new LengthBars(habits.lengths()));
        pace.setCenter(paceChart(habits.pace()));
        list(bestWords, habits.bestWords(), "statistics.points", "");
        list(missedWords, habits.missedWords(), "statistics.times", "");
        list(missedEndings, habits.missedEndings(), "statistics.times", "-");
    }

    private static Node overTime(List<Statistics.Point> points, Function<Statistics.Point, Double> value) {
        List<Double> values = points.stream().map(value).toList();
        int rounds = points.getLast().round();
        long unit = tickUnit(rounds);
        NumberAxis across = new NumberAxis(
                Messages.say("statistics.round"), 0, (double) (rounds - rounds % unit + unit), (double) unit);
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

    private static XYChart.Series<Number, Number> series(
            String name, List<Statistics.Point> points, List<Double> values) {
        return new XYChart.Series<>(
                Messages.say(name),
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

    private static void list(Pane rows, List<Habits.Count> counts, String unit, String mark) {
        rows.getChildren()
                .setAll(counts.stream()
                        .limit(LISTED)
                        .map(item -> {
                            Label text = new Label(mark + item.text());
                            text.getStyleClass().add("holder");
                            Label number = new Label(Messages.say(unit, item.count()));
                            number.getStyleClass().add("quiet");
                            return new BorderPane(null, null, number, null, text);
                        })
                        .toList());
        if (counts.isEmpty()) {
            rows.getChildren().add(new Label(Messages.say("statistics.none")));
        }
    }
}
