package wordtray.app.review;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.mode.Round;
import wordtray.core.party.TargetReport;
import wordtray.service.history.HistoryService;
import wordtray.text.Messages;
import wordtray.text.script.Csv;
import wordtray.text.script.TargetCsv;

/** Which targets each pupil missed, in the match that a round belongs to. */
public final class ReportViewModel {
    public record Line(String name, String score, String missed) {}

    private final ObjectProperty<TargetReport> report = new SimpleObjectProperty<>(new TargetReport(List.of()));
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;

    public ReportViewModel(Round round, HistoryService history, Tasks tasks, Notices notices, Messages messages) {
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        tasks.run(() -> history.targetReport(round), report::set);
    }

    public ObservableValue<List<Line>> lines() {
        return report.map(now -> now.pupils().stream().map(this::line).toList());
    }

    public void export(Path file) {
        TargetReport now = report.get();
        tasks.run(
                () -> {
                    Csv.save(file, out -> TargetCsv.write(now, out, messages));
                    return file;
                },
                saved -> notices.inform(messages.get("report.saved", saved)));
    }

    private Line line(TargetReport.Pupil pupil) {
        List<String> missed = pupil.missed();
        return new Line(
                messages.games().name(pupil.who()),
                messages.get(
                        "report.score",
                        pupil.marks().size() - missed.size(),
                        pupil.marks().size()),
                missed.isEmpty()
                        ? messages.get("report.all")
                        : messages.get("report.missed", String.join(", ", missed)));
    }
}
