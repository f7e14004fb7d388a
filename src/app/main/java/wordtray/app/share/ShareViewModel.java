package wordtray.app.share;

import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wordtray.app.common.Records;
import wordtray.core.board.Face;
import wordtray.data.game.Origin;
import wordtray.data.language.Language;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.Setting;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;

/** The texts that a round gives for sending to friends. */
public final class ShareViewModel {
    private final StringProperty name = new SimpleStringProperty("");
    private final ReadOnlyStringWrapper challenge = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
    private final PlayedRound round;
    private final Records records;

    public ShareViewModel(PlayedRound round, Records records) {
        this.round = round;
        this.records = records;
        name.subscribe(this::sign);
        records.ask(store -> store.settings().read().get(Setting.LAST_NAME), name::set);
    }

    /** A friend plays a code with the language's own words, so a board in another alphabet is of no use to them. */
    public static boolean isOffered(PlayedRound round) {
        Language language = new Language(round.game().language());
        return round.game().puzzle().board().faces().stream().map(Face::letters).allMatch(language::canSpell);
    }

    public String boardCode() {
        return round.code().text();
    }

    /** Empty unless the round was on a daily board. */
    public String dailyResult() {
        return round.game()
                .day()
                .map(day -> DailyResult.text(day, round.game().kind(), round.scorecard()))
                .orElse("");
    }

    /** A challenge needs words of the player's own. */
    public boolean canChallenge() {
        return round.game().origin() != Origin.TABLE && round.scorecard().score() > 0;
    }

    public StringProperty nameProperty() {
        return name;
    }

    /** Empty while the name is no good. */
    public ReadOnlyStringProperty challengeProperty() {
        return challenge.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    /** The challenge has been copied, so its name is the one to offer next time. */
    public void rememberName() {
        String given = new PlayerName(name.get()).text();
        records.tell(store -> store.settings().write(Setting.LAST_NAME, given));
    }

    private void sign(String typed) {
        try {
            challenge.set(round.challenge(new PlayerName(typed)).text());
            problem.set("");
        } catch (InputException wrong) {
            challenge.set("");
            problem.set(wrong.getMessage());
        }
    }
}
