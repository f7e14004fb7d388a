package wordtray.print;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import wordtray.core.party.TargetReport;
import wordtray.text.Messages;

/** A class's report on paper: a row for each pupil, and a column for each target with the hardest first. */
final class ReportSheet {
    private static final int WORDS_A_PAGE = 6;
    private static final int PUPILS_A_PAGE = 32;
    private static final double NAME = 84;
    private static final double TOTAL = 40;
    private static final double HEADING = 28;
    private static final Mark.Style BOLD = new Mark.Style(9.5, true, 0);
    private static final Mark.Style PLAIN = new Mark.Style(9.5, false, 0);
    private static final Mark.Style SMALL = new Mark.Style(8, false, Pen.QUIET);

    private final TargetReport report;
    private final Area body;
    private final Messages messages;
    private final double pitch;

    ReportSheet(TargetReport report, Area body, Messages messages) {
        this.report = report;
        this.body = body;
        this.messages = messages;
        this.pitch = (body.width() - NAME - TOTAL) / WORDS_A_PAGE;
    }

    /** The supplier starts a page. */
    void draw(Supplier<Pen> pages) {
        report.words().stream()
                .gather(Gatherers.windowFixed(WORDS_A_PAGE))
                .forEach(words -> report.pupils().stream()
                        .gather(Gatherers.windowFixed(PUPILS_A_PAGE))
                        .forEach(pupils -> page(pages.get(), pupils, words)));
    }

    private void page(Pen pen, List<TargetReport.Pupil> pupils, List<TargetReport.Word> words) {
        for (int column = 0; column < words.size(); column++) {
            TargetReport.Word word = words.get(column);
            pen.text(left(column), body.y() + 10, word.target().written(), BOLD, pitch - 10);
            pen.text(left(column), body.y() + 22, messages.get("outOf", word.found(), word.played()), SMALL, pitch - 4);
        }
        double height = (body.height() - HEADING) / PUPILS_A_PAGE;
        for (int row = 0; row < pupils.size(); row++) {
            double top = body.y() + HEADING + row * height;
            pen.rule(body.x(), body.right(), top, 0.4, 0.6);
            row(pen, pupils.get(row), words, top + 0.68 * height);
        }
        pen.text(body.x(), body.bottom() + 20, messages.get("report.key"), SMALL, body.width());
    }

    private void row(Pen pen, TargetReport.Pupil pupil, List<TargetReport.Word> words, double baseline) {
        pen.text(body.x(), baseline, messages.games().name(pupil.who()), BOLD, NAME - 4);
        pen.text(
                body.x() + NAME,
                baseline,
                messages.get("outOf", pupil.found(), pupil.marks().size()),
                SMALL,
                TOTAL - 4);
        for (int column = 0; column < words.size(); column++) {
            double x = left(column);
            pupil.markOf(words.get(column))
                    .ifPresent(mark -> pen.text(
                            x, baseline, messages.results().mark(mark, 1), mark.found() ? PLAIN : BOLD, pitch - 6));
        }
    }

    private double left(int column) {
        return body.x() + NAME + TOTAL + column * pitch;
    }
}
