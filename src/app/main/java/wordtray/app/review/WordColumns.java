package wordtray.app.review;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn;
import wordtray.app.controls.Columns;
import wordtray.app.entry.EntryRow;
import wordtray.core.words.Answer;
import wordtray.core.words.Tier;
import wordtray.text.Messages;

/** The columns of a review's two tables. */
final class WordColumns {
    private WordColumns() {}

    /** The everyday words need only three. The others come with the rarer words. */
    static List<TableColumn<Answer, ?>> missed(ReviewViewModel model, Messages messages) {
        ObservableValue<Boolean> everyday = model.missed().everydayOnly().value();
        TableColumn<Answer, String> word = column(messages.get("column.word"), 130, "word");
        TableColumn<Answer, Integer> points = column(messages.get("column.points"), 88, "number", "word");
        TableColumn<Answer, Integer> length = column(messages.get("column.length"), 98, "number", "quiet");
        TableColumn<Answer, Tier> tier = column(messages.get("column.tier"), 140, "quiet");
        TableColumn<Answer, String> near = column(messages.get("column.near"), 190, "quiet", "indented");
        Columns.fill(word, Answer::text, model::spelling);
        Columns.fill(points, Answer::points);
        Columns.fill(length, Answer::length);
        Columns.fill(tier, answer -> answer.word().tier(), messages.games()::tier);
        Columns.fill(near, model::nearMiss);
        length.visibleProperty().bind(everyday.map(only -> !only));
        tier.visibleProperty().bind(everyday.map(only -> !only && model.isTiered()));
        near.setVisible(model.isPlayed());
        word.setComparator(messages.alphabetical());
        near.setComparator(Comparator.comparing(String::isEmpty));
        return List.of(word, points, length, tier, near);
    }

    static List<TableColumn<EntryRow, ?>> entries(ReviewViewModel model, Messages messages) {
        TableColumn<EntryRow, String> word = column(messages.get("column.word"), 170, "word");
        TableColumn<EntryRow, Integer> points = column(messages.get("column.points"), 100, "number", "word");
        TableColumn<EntryRow, Duration> time = column(messages.get("column.time"), 90, "number", "quiet");
        TableColumn<EntryRow, EntryRow> verdict = column(messages.get("column.verdict"), 290, "indented");
        Columns.fill(word, EntryRow::word, model::spelling);
        Columns.fill(points, EntryRow::points);
        Columns.fill(time, row -> row.entry().at(), messages::clock);
        Columns.fill(verdict, row -> row);
        word.setComparator(messages.alphabetical());
        verdict.setComparator(Comparator.comparing(row -> row.entry().ruling().verdict()));
        verdict.setCellFactory(_ -> new VerdictCell(messages));
        return List.of(word, points, time, verdict);
    }

    private static <R, V> TableColumn<R, V> column(String title, double width, String... styles) {
        TableColumn<R, V> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.getStyleClass().addAll(styles);
        return column;
    }
}
