package wordtray.app.share;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.PlayedRound;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.history.ScoreService;
import wordtray.text.Messages;

/** The texts that a round gives for sending to friends. */
public final class ShareViewModel {
    private final StringProperty name;
    private final StringProperty challenge = new SimpleStringProperty("");
    private final StringProperty problem = new SimpleStringProperty("");
    private final PlayedRound round;
    private final ScoreService scores;
    private final Messages messages;

    public ShareViewModel(PlayedRound round, StringProperty name, ScoreService scores, Tasks tasks, Messages messages) {
        this.round = round;
        this.name = name;
        this.scores = scores;
        this.messages = messages;
        name.subscribe(this::sign);
        tasks.run(scores::lastName, last -> name.set(name.get().isEmpty() ? last : name.get()));
    }

    public String getBoardCode() {
        return Codes.write(round.game().code());
    }

    /** Empty unless the round was on a daily board. */
    public String getDailyResult() {
        return round.mode()
                .dailyDate()
                .map(day -> DailyResult.text(day, round.game(), round.scorecard(), messages))
                .orElse("");
    }

    public boolean isChallengeOffered() {
        return round.canChallenge();
    }

    public StringProperty nameProperty() {
        return name;
    }

    /** Empty while the name is no good. */
    public ObservableValue<String> challengeProperty() {
        return challenge;
    }

    public String getChallenge() {
        return challenge.getValue();
    }

    public ObservableValue<String> problemProperty() {
        return problem;
    }

    public String getProblem() {
        return problem.getValue();
    }

    /** The challenge has been copied, so its name is the one to offer next time. */
    public void rememberName() {
        scores.rememberName(new PlayerName(name.get()));
    }

    private void sign(String typed) {
        try {
            challenge.set(Codes.write(round.challenge(new PlayerName(typed).text())));
            problem.set("");
        } catch (InputException wrong) {
            challenge.set("");
            problem.set(messages.problems().describe(wrong));
        }
    }
}
