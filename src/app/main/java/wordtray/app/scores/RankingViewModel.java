package wordtray.app.scores;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.Ranking;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Round;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.history.ScoreService;
import wordtray.text.Messages;

/** The high scores beside a review, and the question of a name if the round has just made one. */
public final class RankingViewModel {
    private final BooleanProperty asking = new SimpleBooleanProperty();
    private final StringProperty problem = new SimpleStringProperty("");
    private final StringProperty name = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<ScoreTable> table;

    private final Round round;
    private final boolean justPlayed;
    private final ScoreService scores;
    private final Messages messages;

    public RankingViewModel(Round round, boolean justPlayed, ScoreService scores, Tasks tasks, Messages messages) {
        this.round = round;
        this.justPlayed = justPlayed;
        this.scores = scores;
        this.messages = messages;
        this.table = new ReadOnlyObjectWrapper<>(new ScoreTable(round.game().kind(), List.of()));

        name.subscribe((_, typed) -> saveName(typed));
        tasks.run(() -> scores.tableOf(round), stored -> stored.ifPresent(this::open));
    }

    public ReadOnlyObjectProperty<ScoreTable> tableProperty() {
        return table.getReadOnlyProperty();
    }

    /** This round's place from 1, or 0 if it has none. */
    public int place() {
        return table.get().placeOf(round.token()).orElse(0);
    }

    @Bound
    public ObservableValue<String> heading() {
        return table.map(
                _ -> justPlayed && place() > 0 ? messages.get("scores.made", place()) : messages.get("scores.title"));
    }

    /** Why this round or some of its points could not rank, if they could not. */
    @Bound
    public String remark() {
        return messages.games().remark(Ranking.of(round)).orElse("");
    }

    public boolean isJustPlayed() {
        return justPlayed;
    }

    /** Whether the round has a place, and so a name that can be given or corrected. */
    public ObservableValue<Boolean> askingProperty() {
        return asking;
    }

    /** Saved as it is typed, so that leaving the screen or closing the window loses none of it. */
    public StringProperty nameProperty() {
        return name;
    }

    /** What is wrong with the name, if anything. */
    @Bound
    public ObservableValue<String> problem() {
        return problem;
    }

    private void open(ScoreTable stored) {
        table.set(stored);
        if (place() > 0) {
            name.set(stored.scores().get(place() - 1).name());
            asking.set(true);
        }
    }

    private void saveName(String typed) {
        try {
            PlayerName valid = new PlayerName(typed);
            problem.set("");
            if (asking.get()) {
                scores.name(round, valid);
            }
        } catch (InputException wrong) {
            problem.set(messages.problems().describe(wrong));
        }
    }
}
