package wordtray.app.progress;

import java.util.List;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.tasks.Tasks;
import wordtray.core.daily.Streak;
import wordtray.core.history.Career;
import wordtray.core.rivals.Ladder;
import wordtray.lexicon.language.Language;
import wordtray.service.history.ResultService;
import wordtray.service.history.StatisticsService;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** The headline figures, over all modes. */
public final class FiguresViewModel {
    public record Figure(String value, String name) {}

    private final ObservableList<Figure> figures = FXCollections.observableArrayList();
    private final Messages messages;

    public FiguresViewModel(
            Language language,
            StatisticsService statistics,
            ResultService results,
            DailyService daily,
            Tasks tasks,
            Messages messages) {
        this.messages = messages;
        tasks.run(
                () -> describe(
                        statistics.career(),
                        results.recentLadders(),
                        daily.calendar(language).streak(daily.today())),
                figures::setAll);
    }

    /** None until a round has been finished. */
    public ObservableList<Figure> figures() {
        return figures;
    }

    private List<Figure> describe(Career career, List<Ladder> recent, Streak streak) {
        String none = messages.get("figure.none");
        return career.rounds() == 0
                ? List.of()
                : List.of(
                        new Figure(
                                recent.isEmpty()
                                        ? none
                                        : messages.results()
                                                .level(Ladder.meanOf(recent).level()),
                                messages.get("figure.level")),
                        new Figure(messages.get("figure.number", career.rounds()), messages.get("figure.rounds")),
                        new Figure(messages.get("figure.number", career.words()), messages.get("figure.words")),
                        new Figure(
                                career.longestWord().isEmpty()
                                        ? none
                                        : career.longestWord().toUpperCase(Locale.ROOT),
                                messages.get("figure.longest")),
                        new Figure(messages.get("figure.days", streak.longest()), messages.get("figure.streak")));
    }
}
