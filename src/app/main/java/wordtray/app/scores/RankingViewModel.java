package wordtray.app.scores;

import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.common.Messages;
import wordtray.app.common.Records;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.ScoreTable;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;
import wordtray.data.text.Wording;

/** The high scores beside a review, and the question of a name if the round has just made one. */
public final class RankingViewModel {
    private final ReadOnlyObjectWrapper<ScoreTable> table;
    private final ReadOnlyBooleanWrapper asking = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
    private final StringProperty name = new SimpleStringProperty("");
    private final PlayedRound round;
    private final Records records;
    private final boolean justPlayed;

    public RankingViewModel(PlayedRound round, boolean justPlayed, Records records) {
        this.round = round;
        this.records = records;
        this.justPlayed = justPlayed;
        this.table = new ReadOnlyObjectWrapper<>(new ScoreTable(round.game().kind(), List.of()));
        name.subscribe((_, typed) -> saveName(typed));
        records.ask(store -> store.scores().tableOf(round), this::open);
    }

    public ReadOnlyObjectProperty<ScoreTable> tableProperty() {
        return table.getReadOnlyProperty();
    }

    /** This round's place from 1, or 0 if it has none. */
    public int place() {
        return table.get().placeOf(round).orElse(0);
    }

    public ObservableValue<String> heading() {
        return table.map(
                _ -> justPlayed && place() > 0 ? Wording.say("scores.made", place()) : Messages.say("scores.title"));
    }

    /** Why this round or some of its points could not rank, if they could not. */
    public String remark() {
        return round.rankingRemark().orElse("");
    }

    public boolean isJustPlayed() {
        return justPlayed;
    }

    /** Whether the round has a place, and so a name that can be given or corrected. */
    public ReadOnlyBooleanProperty askingProperty() {
        return asking.getReadOnlyProperty();
    }

    /** Saved as it is typed, so that leaving the screen or closing the window loses none of it. */
    public StringProperty nameProperty() {
        return name;
    }

    /** What is wrong with the name, if anything. */
    public ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    /** The player has finished with the name. */
    public void confirm() {
        records.tell(store -> store.journal().backUp(round));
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
                records.ask(store -> store.scores().name(round, valid), table::set);
            }
        } catch (InputException wrong) {
            problem.set(wrong.getMessage());
        }
    }
}
