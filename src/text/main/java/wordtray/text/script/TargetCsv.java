package wordtray.text.script;

import java.io.Writer;
import wordtray.core.party.TargetReport;
import wordtray.text.Messages;

/** A report of targets as a table, with a row for each pupil and target. */
public final class TargetCsv {
    private TargetCsv() {}

    public static void write(TargetReport report, Writer out, Messages messages) {
        Csv csv = new Csv(out, "name", "board", "target", "result", "tried");
        report.pupils()
                .forEach(pupil -> pupil.marks()
                        .forEach(mark -> csv.row(
                                messages.games().name(pupil.who()),
                                mark.board(),
                                mark.word(),
                                mark.found() ? "found" : "missed",
                                String.join(" ", mark.tried()))));
    }
}
