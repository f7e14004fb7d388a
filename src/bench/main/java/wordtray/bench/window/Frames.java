package wordtray.bench.window;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The frames of a run, from what JavaFX's pulse logger printed. */
record Frames(List<Frame> frames) {
    /** These make JavaFX log every frame. */
    static final String OPTIONS = "-Djavafx.pulseLogger=true -Djavafx.pulseLogger.threshold=0";

    /** The logger's long form, which it uses for every pulse once its threshold is 0. */
    private static final Pattern PULSE = Pattern.compile("PULSE: \\d+ \\[(\\d+)ms:(\\d+)ms]");

    /** In milliseconds: the time since the frame before began, and the time to lay this one out and paint it. */
    record Frame(int gap, int work) {}

    /** The first frame of a stretch has no gap of its own. */
    static Frames parse(String log) {
        return new Frames(PULSE.matcher(log)
                .results()
                .map(pulse -> new Frame(Integer.parseInt(pulse.group(1)), Integer.parseInt(pulse.group(2))))
                .skip(1)
                .toList());
    }

    String summary() {
        IntSummaryStatistics gaps = frames.stream().mapToInt(Frame::gap).summaryStatistics();
        return String.format(
                Locale.ROOT,
                "%.1f frames a second, longest gap %d ms, %s",
                1000 / gaps.getAverage(),
                gaps.getMax(),
                work());
    }

    /** All that can be said of a screen that changes only now and then, since JavaFX draws no frames between. */
    String work() {
        IntSummaryStatistics work = frames.stream().mapToInt(Frame::work).summaryStatistics();
        return String.format(Locale.ROOT, "work %.1f ms a frame and at most %d", work.getAverage(), work.getMax());
    }
}
