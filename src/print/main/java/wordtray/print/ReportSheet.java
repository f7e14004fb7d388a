package wordtray.print;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import wordtray.core.party.TargetReport;
import wordtray.text.Messages;

/** A class's report on paper: a row for each target, the hardest first, and a column for each pupil. */
final class ReportSheet {
    private static final int PUPILS_A_PAGE = 12;
    private static final double WORD = 120;
    private static final double ROW = 24;
    private static final Mark.Style BOLD = new Mark.Style(9, true, 0);
    private static final Mark.Style SMALL = new Mark.Style(7, false, Pen.QUIET);

    private final TargetReport report;
    private final Area body;
    private final Messages messages;

    ReportSheet(TargetReport report, Area body, Messages messages) {
        this.report = report;
        this.body = body;
        this.messages = messages;
    }

    /** The supplier starts a page. */
    void draw(Supplier<Pen> pages) {
        int rows = (int) (body.height() / ROW) - 1;
        report.pupils().stream()
                .gather(Gatherers.windowFixed(PUPILS_A_PAGE))
                .forEach(pupils -> report.words().stream()
                        .gather(Gatherers.windowFixed(rows))
                        .forEach(words -> page(pages.get(), pupils, words)));
    }

    private void page(Pen pen, List<TargetReport.Pupil> pupils, List<TargetReport.Word> words) {
        double pitch = (body.width() - WORD) / PUPILS_A_PAGE;
        for (int column = 0; column < pupils.size(); column++) {
            pen.text(
                    body.x() + WORD + column * pitch,
                    body.y() + ROW - 6,
                    messages.games().name(pupils.get(column).who()),
                    new Mark.Style(7.5, true, 0),
                    pitch - 2);
        }
        for (int row = 0; row < words.size(); row++) {
            TargetReport.Word word = words.get(row);
            double y = body.y() + (row + 1) * ROW;
            pen.rule(body.x(), body.right(), y, 0.4, 0.6);
            pen.text(body.x(), y + 11, word.target().written(), BOLD, WORD - 4);
            pen.text(body.x(), y + 20, messages.get("report.score", word.found(), word.played()), SMALL, WORD - 4);
            for (int column = 0; column < pupils.size(); column++) {
                double x = body.x() + WORD + column * pitch;
                pupils.get(column).markOf(word).ifPresent(mark -> {
                    pen.text(
                            x,
                            y + 11,
                            mark.found() ? "✓" : "×",
                            new Mark.Style(10, !mark.found(), mark.found() ? 0.5 : 0));
                    mark.tried().stream().findFirst().ifPresent(tried -> pen.text(x, y + 20, tried, SMALL, pitch - 2));
                });
            }
        }
    }
}
