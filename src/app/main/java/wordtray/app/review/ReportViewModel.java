package wordtray.app.review;

import java.nio.file.Path;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.Game;
import wordtray.core.game.Targets;
import wordtray.core.mode.Round;
import wordtray.core.party.TargetReport;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.files.TargetList;
import wordtray.lexicon.language.Language;
import wordtray.print.Handout;
import wordtray.print.Paper;
import wordtray.service.history.HistoryService;
import wordtray.text.Messages;
import wordtray.text.script.Csv;
import wordtray.text.script.TargetCsv;

/** Which targets each pupil found, in the match that a round belongs to. */
public final class ReportViewModel {
    private final ObjectProperty<TargetReport> report = new SimpleObjectProperty<>(TargetReport.EMPTY);
    private final Game game;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    public ReportViewModel(
            Round round, HistoryService history, Tasks tasks, Notices notices, Messages messages, Navigator navigator) {
        this.game = round.game();
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        tasks.run(() -> history.targetReport(round), report::set);
    }

    public ObservableValue<TargetReport> report() {
        return report;
    }

    public void export(Path file) {
        TargetReport now = report.get();
        save(file, () -> Csv.save(file, out -> TargetCsv.write(now, out, messages)));
    }

    public void print(Path file) {
        TargetReport now = report.get();
        save(
                file,
                () -> Handout.of(now, setName(), Paper.usualIn(messages.locale()), messages)
                        .save(file, Progress.UNWATCHED));
    }

    /** Opens a new set of the words that the class missed, with their clues. */
    public void makeNextSet() {
        String list = report.get().missed().stream()
                .map(target -> TargetList.line(target.written(), target.clue()))
                .collect(Collectors.joining("\n"));
        navigator.newSet(messages.get("report.again", setName()), list, Language.of(game.language()));
    }

    @Bound
    public void backToParty() {
        navigator.backToParty();
    }

    @Bound
    public String setName() {
        return game.targets().place().map(Targets.Place::name).orElse(messages.get("sets.usualName"));
    }

    private void save(Path file, Runnable writing) {
        tasks.run(
                () -> {
                    writing.run();
                    return file;
                },
                saved -> notices.inform(messages.get("report.saved", saved)));
    }
}
