package wordtray.app.reveal;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wordtray.app.party.PartyViewModel;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.Game;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.core.words.Answer;
import wordtray.service.party.PartyState;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** How a party's round came out, or its match if that was the last round, and what the host can do next. */
public final class OutcomeViewModel {
    private final StringProperty meaning = new SimpleStringProperty("");
    private final PartyViewModel party;
    private final Reveal reveal;
    private final Match match;
    private final Messages messages;

    public OutcomeViewModel(PartyViewModel party, WordService words, Tasks tasks, Messages messages) {
        this.party = party;
        this.messages = messages;
        this.reveal = party.state().reveal().orElseThrow();
        this.match = party.state().party().match();
        spotlight()
                .ifPresent(answer -> tasks.run(
                        () -> words.define(answer.text(), game()),
                        found -> meaning.set(found.senses().stream()
                                .findFirst()
                                .map(messages.meanings()::whole)
                                .orElse(""))));
    }

    /** It changes with a name or a disputed word, and is null once the party has moved on. */
    public ObservableValue<PartyState> state() {
        return party.stateProperty().map(state -> state.phase() == Phase.RESULT ? state : null);
    }

    public Game game() {
        return reveal.round().game();
    }

    /** The word that the room is shown: a lesson's hardest target, or else the best that nobody found. */
    public Optional<Answer> spotlight() {
        return reveal.hardest().map(Reveal.Step::answer).or(reveal::bestMissed);
    }

    /** A target's article and spaces are not on the dice. */
    public String tiles(Answer word) {
        return game().targets().isEmpty()
                ? game().capitals(word.text())
                : word.text().toUpperCase(Locale.ROOT);
    }

    public String caption() {
        return reveal.hardest()
                .map(word -> messages.get(
                        "reveal.hardest",
                        word.finders().size(),
                        reveal.standings().size()))
                .orElseGet(() -> messages.get(spotlight().isPresent() ? "reveal.missed" : "reveal.noneMissed"));
    }

    /** A match ends on a podium, unless a whole class has played as one. */
    @Bound
    public boolean isPodium() {
        return isLastRound() && match.scoring() != Scoring.CLASS;
    }

    /** Who has won matches this evening. A lesson keeps no such count. */
    public String wins(PartyState state) {
        return match.scoring().isLesson() ? "" : messages.results().wins(state.seatsWithWins());
    }

    public ObservableValue<String> meaning() {
        return meaning;
    }

    @Bound
    public String title() {
        return party.title();
    }

    @Bound
    public String scoring() {
        return messages.results().scoring(match.scoring());
    }

    @Bound
    public boolean isLastRound() {
        return match.isLastRound();
    }

    @Bound
    public String reviewAction() {
        return messages.get(game().targets().isEmpty() ? "reveal.words" : "reveal.targets");
    }

    @Bound
    public String nextLabel() {
        return messages.get(isLastRound() ? "reveal.rematch" : "reveal.next");
    }

    public String headline(PartyState state) {
        return messages.results().winner(match, state.points(), state.totals());
    }

    public String describe(Reveal.Dispute dispute) {
        return messages.get(
                "reveal.dispute", game().spelling(dispute.word()), RevealViewModel.names(dispute.finders(), messages));
    }

    public void allow(Reveal.Dispute dispute, boolean allowed) {
        party.slowCommand(live -> live.allow(dispute.word(), allowed));
    }

    /** After the last round, the same people play the same match again. */
    @Bound
    public void next() {
        if (isLastRound() || party.state().seats().isEmpty()) {
            changeGame();
        }
        party.shake();
    }

    @Bound
    public void changeGame() {
        party.command(live -> live.plan(match.scoring(), match.rounds()));
        party.showPlayers(party.state().phase() != Phase.LOBBY);
    }

    @Bound
    public void showPlayers() {
        party.showPlayers(true);
    }

    @Bound
    public void review() {
        party.review();
    }

    @Bound
    public void end() {
        party.end();
    }

    @Bound
    public void goHome() {
        party.goHome();
    }
}
