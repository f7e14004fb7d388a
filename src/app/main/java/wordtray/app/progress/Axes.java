package wordtray.app.progress;

import java.util.List;
import java.util.stream.LongStream;
import javafx.scene.chart.NumberAxis;

/** Axes with a few whole, round ticks, for one round or for tens of thousands. */
final class Axes {
    private static final int MOST_TICKS = 5;

    private Axes() {}

    /** Rounds count from 1, and a few have room to stand clear of the ends. */
    static NumberAxis rounds(int last) {
        long unit = unit(last);
        NumberAxis axis = axis(0, (double) (last - last % unit + unit), unit);
        axis.setTickLabelFormatter(new NumberAxis.DefaultFormatter(axis) {
            @Override
            public String toString(Number round) {
                return round.intValue() == 0 || (unit == 1 && round.intValue() > last) ? "" : super.toString(round);
            }
        });
        return axis;
    }

    /** From 0 to a round number that holds every value. */
    static NumberAxis upTo(List<Double> values) {
        long most = (long) Math.ceil(values.stream().reduce(1.0, Math::max));
        long unit = unit(most);
        return axis(0, (double) (Math.ceilDiv(most, unit) * unit), unit);
    }

    /** The first of 1, 2, 5, 10, 20 and so on that needs few enough ticks. */
    static long unit(long most) {
        return LongStream.iterate(1, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(unit -> unit * MOST_TICKS >= most)
                .findFirst()
                .orElseThrow();
    }

    private static NumberAxis axis(double lowest, double highest, long unit) {
        NumberAxis axis = new NumberAxis(lowest, highest, (double) unit);
        axis.setMinorTickVisible(false);
        return axis;
    }
}
