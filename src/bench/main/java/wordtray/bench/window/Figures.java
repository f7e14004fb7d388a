package wordtray.bench.window;

import java.util.List;
import java.util.Locale;

/** Sums up and prints what was measured. */
final class Figures {
    private Figures() {}

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
