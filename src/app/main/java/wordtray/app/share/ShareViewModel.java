package wordtray.app.share;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.scene.Bound;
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

/** What a round gives for sending to friends: one code, which challenges them if the round has words to beat. */
public final class ShareViewModel {
    private final StringProperty name;
    private final StringProperty code = new SimpleStringProperty("");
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
        if (isSigned()) {
            name.subscribe(this::sign);
            tasks.run(scores::usualName, last -> name.set(name.get().isEmpty() ? last : name.get()));
        } else {
            code.set(Codes.write(round.game().code()));
        }
        round.mode()
                .dailyDate()
                .ifPresent(day -> tasks.run(
                        () -> DailyResult.of(
                                round,
                                day,
                                daily.streakOn(Language.of(round.game().language()), day),
                                messages),
                        result -> dailyResult.set(Optional.of(result))));
    }

    /** Whether the code holds the player's name and words, and not only the board. */
    @Bound
    public boolean isSigned() {
        return round.canChallenge();
    }

    public String title() {
        return messages.get(kindKey());
    }

    public String about() {
        return messages.get(kindKey() + ".about");
    }

    public StringProperty nameProperty() {
        return name;
    }

    /** Empty while the name is no good. */
    @Bound
    public ObservableValue<String> code() {
        return code;
    }

    @Bound
    public ObservableValue<String> problem() {
        return problem;
    }

    /** The code, under a line that says what it is. */
    public String message() {
        return messages.get(
                        kindKey() + ".message",
                        name.get().isBlank() ? 0 : 1,
                        name.get().strip(),
                        Ranking.of(round).points())
                + "\n" + code.get();
    }

    /** Nothing unless the round was on a daily board. */
    public ObservableValue<Optional<DailyResult>> dailyResult() {
        return dailyResult;
    }

    /** The name has been typed here or copied in a challenge, so it is the one to offer next time if it is any good. */
    public void rememberName() {
        if (isSigned() && problem.get().isEmpty()) {
            scores.rememberName(new PlayerName(name.get()));
        }
    }

    /** The same signed code challenges one friend and answers another. */
    private String kindKey() {
        if (!isSigned()) {
            return "share.board";
        }
        return round.mode().answersChallenge() ? "share.reply" : "share.challenge";
    }

    private void sign(String typed) {
        try {
            String signature = new PlayerName(typed).text();
            // A friend keeps a record against each name, so a reply needs one.
            boolean unsigned = signature.isEmpty() && round.mode().answersChallenge();
            code.set(unsigned ? "" : Codes.write(round.challenge(signature)));
            problem.set(unsigned ? messages.get("share.reply.name") : "");
        } catch (InputException wrong) {
            code.set("");
            problem.set(messages.problems().describe(wrong));
        }
    }
}
