package wordtray.app.review;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import org.jspecify.annotations.Nullable;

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

    /** With no comparator, goes back to the first order. */
    public void sortBy(@Nullable Comparator<T> order) {
        sorted.setComparator(order == null ? firstOrder : order.thenComparing(firstOrder));
    }

    void keep(String letters, Predicate<T> also) {
        filtered.setPredicate(row -> word.apply(row).contains(letters) && also.test(row));
    }
}
