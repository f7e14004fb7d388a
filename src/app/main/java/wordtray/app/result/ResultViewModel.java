package wordtray.app.result;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.PersonalBest;
import wordtray.core.history.Ranking;
import wordtray.core.history.RoundResult;
import wordtray.core.mode.Round;
import wordtray.core.players.ParticipantId;
import wordtray.core.rivals.Ladder;
import wordtray.core.rivals.Level;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Totals;
import wordtray.core.scoring.HeadToHead;
import wordtray.core.scoring.Scoreline;
import wordtray.service.history.ResultService;
import wordtray.text.Messages;

/** How a round came out: who won it, or else how well it was played. */
public final class ResultViewModel {
    /** The banner has room for this many players. */
    static final int LEADERS = 6;

    private final StringProperty headline = new SimpleStringProperty("");
    private final StringProperty detail = new SimpleStringProperty("");
    private final StringProperty bests = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Ladder>> ladder = new SimpleObjectProperty<>(Optional.empty());
    private final Round round;
    private final Scorecard card;
    private final Scoreline scoreline;
    private final boolean justPlayed;
    private final Messages messages;

    public ResultViewModel(Round round, boolean justPlayed, ResultService results, Tasks tasks, Messages messages) {
        this.round = round;
        this.card = round.scorecard();
        this.scoreline = round.scoreline();
        this.justPlayed = justPlayed;
        this.messages = messages;
        if (isContest()) {
            headline.set(
                    scoreline.isEmpty()
                            ? messages.get("players.none")
                            : messages.results().winner(scoreline));
            if (round.mode().partOf().isPresent()) {
                tasks.run(() -> results.matchAfter(round), match -> match.ifPresent(this::showMatch));
            } else {
                tasks.run(results::headToHead, this::showRecords);
            }
        } else if (round.isPuzzle() && !round.game().targets().isEmpty()) {
            headline.set(messages.get(
                    "result.progress.plain",
                    round.puzzle().found(),
                    round.puzzle().blanks().size()));
        } else if (round.mode().isPlayed()) {
            tasks.run(round::ladder, found -> found.ifPresentOrElse(this::showLevel, this::showProgress));
        } else {
            headline.set(messages.get("result.solved", card.possible().size()));
            detail.set(round.game().hasTiers() ? messages.get("result.solved.everyday", card.everydayPossible()) : "");
        }
        if (Ranking.of(round).ranks()) {
            tasks.run(() -> results.personalBests(round), this::showBests);
        }
    }

    /** Against other players, the scoreline takes the place of the player's own score. */
    @Bound
    public boolean isContest() {
        return !scoreline.isEmpty() || round.owner().isEmpty();
    }

    public Scoreline scoreline() {
        return scoreline;
    }

    public boolean isJustWon() {
        return justPlayed && scoreline.isWon();
    }

    @Bound
    public String score() {
        return Integer.toString(totals().points());
    }

    @Bound
    public String scoreUnit() {
        return messages.get("result.unit", totals().points(), totals().words());
    }

    @Bound
    public ObservableValue<String> headline() {
        return headline;
    }

    @Bound
    public ObservableValue<String> detail() {
        return detail;
    }

    /** The personal bests that the round made, or nothing. */
    @Bound
    public ObservableValue<String> bests() {
        return bests;
    }

    /** Nothing until it has been worked out, and where the clock allows no comparison. */
    public ObservableValue<Optional<Ladder>> ladder() {
        return ladder;
    }

    private Totals totals() {
        return Totals.of(round.mode().isPlayed() ? card.found() : card.possible());
    }

    private void showLevel(Ladder found) {
        ladder.set(Optional.of(found));
        detail.set(found.next()
                .map(rung -> messages.get(
                        "result.next", found.shortfall(), messages.games().strength(rung.rival())))
                .orElse(messages.get("result.top")));
        String level = messages.results().level(found.level());
        headline.set(
                found.level() == Level.NONE
                        ? messages.get(card.isCleared() ? "round.cleared" : "result.none")
                        : messages.get(card.isCleared() ? "result.clearedLike" : "result.level", level));
    }

    private void showProgress() {
        detail.set(
                card.isCleared()
                        ? messages.get(
                                "result.rarer",
                                card.found().size() - card.everydayFound(),
                                card.missed().size())
                        : messages.get("result.untimed"));
        headline.set(
                card.isCleared()
                        ? messages.get("round.cleared")
                        : messages.get(
                                round.game().hasTiers() ? "result.progress" : "result.progress.plain",
                                card.everydayFound(),
                                card.everydayPossible()));
    }

    private void showMatch(RoundResult.MatchResult result) {
        if (!scoreline.isEmpty()) {
            headline.set(messages.results().roundWinner(result.match(), scoreline));
        }
        String leaders = result.totals().ranked().stream()
                .limit(LEADERS)
                .map(score -> messages.get("result.total", messages.games().name(score.who()), score.points()))
                .collect(Collectors.joining(" · "));
        detail.set(messages.get(
                "result.match", result.match().round(), result.match().rounds(), leaders));
    }

    private void showRecords(Map<ParticipantId, HeadToHead> records) {
        detail.set(scoreline.scores().stream()
                .map(score -> score.who().id())
                .filter(records::containsKey)
                .map(who -> messages.get(
                        "result.record",
                        messages.games().name(who),
                        messages.results().record(records.getOrDefault(who, HeadToHead.NONE))))
                .collect(Collectors.joining("  ")));
    }

    /** A score that lost is no cause for cheer, whatever it would have been alone. */
    private void showBests(List<PersonalBest> made) {
        String longest = card.longestFound()
                .map(word -> round.game().capitals(word.text()))
                .orElse("");
        bests.set(made.stream()
                .filter(best -> best != PersonalBest.SCORE || !isContest() || scoreline.isWon())
                .map(best -> messages.get("best." + best, longest))
                .collect(Collectors.joining("  ")));
    }
}
