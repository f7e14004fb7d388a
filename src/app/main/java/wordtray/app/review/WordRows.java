package wordtray.app.review;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringExpression;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import org.jspecify.annotations.Nullable;
import wordtray.text.Messages;

/** The rows of one of the review's tables, as they are filtered and sorted. Ties keep their first order. */
public final class WordRows<T> {
    private final Function<T, String> word;
    private final Comparator<T> firstOrder;
    private final FilteredList<T> filtered;
    private final SortedList<T> sorted;

    WordRows(List<T> rows, Function<T, String> word) {
        IdentityHashMap<T, Integer> ranks = new IdentityHashMap<>();
        rows.forEach(row -> ranks.put(row, ranks.size()));
        this.word = word;
        this.firstOrder = Comparator.comparing(row -> ranks.getOrDefault(row, 0));
        this.filtered = new FilteredList<>(FXCollections.observableList(rows));
        this.sorted = new SortedList<>(filtered, firstOrder);
    }

    public ObservableList<T> shown() {
        return sorted;
    }

    /** A line about all the rows, which gives way to a count while some are filtered out. */
    StringExpression summary(String ofAll, Messages messages) {
        int all = filtered.getSource().size();
        return Bindings.createStringBinding(
                () -> filtered.size() == all ? ofAll : messages.get("review.shown", filtered.size(), all), filtered);
    }

    /** With no comparator, goes back to the first order. */
    public void sortBy(@Nullable Comparator<T> order) {
        sorted.setComparator(order == null ? firstOrder : order.thenComparing(firstOrder));
    }

    void keep(String letters, Predicate<T> also) {
        filtered.setPredicate(row -> word.apply(row).contains(letters) && also.test(row));
    }
}
