package wordtray.app.share;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.Ranking;
import wordtray.core.mode.Round;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.lexicon.language.Language;
import wordtray.service.history.ScoreService;
import wordtray.service.round.DailyService;
import wordtray.text.Messages;

/** The texts that a round gives for sending to friends. */
public final class ShareViewModel {
    private final StringProperty name;
    private final StringProperty challenge = new SimpleStringProperty("");
    private final StringProperty problem = new SimpleStringProperty("");
    private final ObjectProperty<Optional<DailyResult>> dailyResult = new SimpleObjectProperty<>(Optional.empty());
    private final Round round;
    private final ScoreService scores;
    private final Messages messages;

    public ShareViewModel(
            Round round, StringProperty name, ScoreService scores, DailyService daily, Tasks tasks, Messages messages) {
        this.round = round;
        this.name = name;
        this.scores = scores;
        this.messages = messages;
        name.subscribe(this::sign);
        round.mode()
                .dailyDate()
                .ifPresent(day -> tasks.run(
                        () -> DailyResult.of(
                                round,
                                day,
                                daily.streakOn(Language.of(round.game().language()), day),
                                messages),
                        result -> dailyResult.set(Optional.of(result))));
        tasks.run(scores::usualName, last -> name.set(name.get().isEmpty() ? last : name.get()));
    }

    public String getBoardCode() {
        return Codes.write(round.game().code());
    }

    /** The board's code, under a line that says what it is. */
    public String boardMessage() {
        return messages.get("share.board.message") + "\n" + getBoardCode();
    }

    public String challengeMessage() {
        return messages.get(
                        kindKey() + ".message",
                        name.get().isBlank() ? 0 : 1,
                        name.get().strip(),
                        Ranking.of(round).points())
                + "\n" + getChallenge();
    }

    /** Nothing unless the round was on a daily board. */
    public ObservableValue<Optional<DailyResult>> dailyResult() {
        return dailyResult;
    }

    public String getChallengeTitle() {
        return messages.get(kindKey());
    }

    public String getChallengeAbout() {
        return messages.get(kindKey() + ".about");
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

    /** The name has been typed here or copied in a challenge, so it is the one to offer next time if it is any good. */
    public void rememberName() {
        if (problem.get().isEmpty()) {
            scores.rememberName(new PlayerName(name.get()));
        }
    }

    /** The same code challenges one friend and answers another. */
    private String kindKey() {
        return round.mode().answersChallenge() ? "share.reply" : "share.challenge";
    }

    private void sign(String typed) {
        try {
            String signature = new PlayerName(typed).text();
            // A friend keeps a record against each name, so a reply needs one.
            boolean unsigned = signature.isEmpty() && round.mode().answersChallenge();
            challenge.set(unsigned ? "" : Codes.write(round.challenge(signature)));
            problem.set(unsigned ? messages.get("share.reply.name") : "");
        } catch (InputException wrong) {
            challenge.set("");
            problem.set(messages.problems().describe(wrong));
        }
    }
}
