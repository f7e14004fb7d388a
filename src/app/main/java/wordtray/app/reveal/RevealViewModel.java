package wordtray.app.reveal;

import java.text.ListFormat;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import wordtray.app.party.PartyViewModel;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Tasks;
import wordtray.core.board.Board;
import wordtray.core.board.Trace;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.players.Nametag;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.words.Answer;
import wordtray.service.party.PartyState;
import wordtray.service.words.WordService;
import wordtray.text.Messages;

/** Goes through a party's finished round word by word, and then shows who won. */
public final class RevealViewModel {
    /**
     * One moment of the reveal.
     *
     * @param struck how many of the shared words have been struck out, while they are showing
     * @param word empty while the shared words are showing, and if the family filter hides it
     * @param points the round's so far
     * @param pause how long it stays up
     */
    public record Moment(
            OptionalInt struck, String word, Trace trace, String caption, Scoreline points, Duration pause) {}

    /** Any more would not fit, or be read. */
    private static final int MOST_SHARED = 24;

    private static final int NAMED_FINDERS = 3;

    private final ReadOnlyObjectWrapper<Moment> moment = new ReadOnlyObjectWrapper<>();
    private final StringProperty headline = new SimpleStringProperty("");
    private final StringProperty meaning = new SimpleStringProperty("");
    private final BooleanProperty done = new SimpleBooleanProperty();
    private final Reveal reveal;
    private final List<Reveal.Step> shared;
    private final Pace pace;
    private final PartyViewModel party;
    private final WordService words;
    private final LatestTask defining;
    private final Messages messages;
    private int step;

    public RevealViewModel(PartyViewModel party, WordService words, Tasks tasks, Messages messages) {
        this.party = party;
        this.words = words;
        this.defining = new LatestTask(tasks);
        this.messages = messages;
        this.reveal = party.state().reveal().orElseThrow();
        this.shared = reveal.cancelled().stream()
                .filter(Reveal.Step::shown)
                .limit(MOST_SHARED)
                .toList();
        this.pace = new Pace(
                shared.size(),
                reveal.scored().stream().map(word -> word.answer().length()).toList());
        headline.set(messages.get("round.timeUp"));
        moment.set(new Moment(OptionalInt.empty(), "", Trace.EMPTY, "", reveal.after(0), Pace.BREATH));
    }

    /** Shows the result when it is out, and again whenever a disputed word changes it. */
    public Subscription follow() {
        return party.stateProperty()
                .map(state -> state.reveal().filter(_ -> state.phase() == Phase.RESULT))
                .subscribe(result -> result.ifPresent(this::showResult));
    }

    public PartyState state() {
        return party.state();
    }

    public Board board() {
        return reveal.round().game().solved().board();
    }

    public ReadOnlyObjectProperty<Moment> moment() {
        return moment.getReadOnlyProperty();
    }

    public String getTitle() {
        return party.title();
    }

    public String getScoring() {
        return messages.results().scoring(match().scoring());
    }

    public boolean isLastRound() {
        return match().isLastRound();
    }

    public String getReviewAction() {
        return messages.get(reveal.round().game().targets().isEmpty() ? "reveal.words" : "reveal.targets");
    }

    public String getNext() {
        return messages.get(isLastRound() ? "reveal.again" : "reveal.next");
    }

    public ObservableValue<String> headlineProperty() {
        return headline;
    }

    public String getHeadline() {
        return headline.getValue();
    }

    public ObservableValue<String> meaningProperty() {
        return meaning;
    }

    public String getMeaning() {
        return meaning.getValue();
    }

    public ObservableValue<Boolean> doneProperty() {
        return done;
    }

    public boolean isDone() {
        return done.getValue();
    }

    public List<String> sharedWords() {
        return shared.stream().map(word -> spelling(word.answer().text())).toList();
    }

    public List<Reveal.Dispute> disputed() {
        return state().reveal().map(Reveal::disputed).orElse(List.of());
    }

    public String describe(Reveal.Dispute dispute) {
        return messages.get("reveal.dispute", spelling(dispute.word()), names(dispute.finders()));
    }

    /** The current moment has been up for long enough. */
    public void advance() {
        if (done.get()) {
            return;
        }
        int word = step - shared.size();
        if (word < 0) {
            showShared(step);
        } else if (word < reveal.scored().size()) {
            showScored(word);
        } else {
            skip();
        }
        step++;
    }

    public void skip() {
        party.command(live -> live.advanceFrom(Phase.REVEAL));
    }

    public void allow(Reveal.Dispute dispute, boolean allowed) {
        party.slowCommand(live -> live.allow(dispute.word(), allowed));
    }

    /** After the last round, the same people go back to the lobby. */
    public void next() {
        if (isLastRound() || state().seats().isEmpty()) {
            party.command(live -> live.plan(match().scoring(), match().rounds()));
            party.showPlayers(state().phase() != Phase.LOBBY);
        } else {
            party.shake();
        }
    }

    public void showPlayers() {
        party.showPlayers(true);
    }

    public void review() {
        party.review();
    }

    public void end() {
        party.end();
    }

    public void goHome() {
        party.goHome();
    }

    private Match match() {
        return reveal.round().mode().partOf().orElseThrow();
    }

    private void showShared(int index) {
        headline.set(messages.get("reveal.shared", reveal.cancelled().size()));
        moment.set(new Moment(
                OptionalInt.of(index + 1),
                "",
                shared.get(index).answer().trace(),
                "",
                reveal.after(0),
                pace.ofShared(index)));
    }

    private void showScored(int index) {
        Reveal.Step word = reveal.scored().get(index);
        Answer answer = word.answer();
        boolean alone = word.finders().size() == 1;
        headline.set(messages.get("reveal.length", answer.length()));
        moment.set(new Moment(
                OptionalInt.empty(),
                word.shown() ? capitals(answer.text()) : "",
                word.shown() ? answer.trace() : Trace.EMPTY,
                messages.get(
                        word.shown() ? "reveal.found" : "reveal.hidden",
                        alone ? 1 : 2,
                        names(word.finders()),
                        answer.points()),
                reveal.after(index + 1),
                pace.ofScored(index)));
    }

    private void showResult(Reveal result) {
        Optional<Answer> best = result.bestMissed();
        headline.set(messages.results().winner(match(), result.scoreline(), state().totals()));
        done.set(true);
        moment.set(new Moment(
                OptionalInt.empty(),
                best.map(answer -> capitals(answer.text())).orElse(""),
                best.map(Answer::trace).orElse(Trace.EMPTY),
                messages.get(best.isPresent() ? "reveal.missed" : "reveal.noneMissed"),
                result.scoreline(),
                Duration.ZERO));
        best.ifPresent(answer -> defining.run(
                () -> words.define(answer.text(), result.round().game()),
                found -> meaning.set(found.senses().stream()
                        .findFirst()
                        .map(messages.meanings()::whole)
                        .orElse(""))));
    }

    private String capitals(String word) {
        return reveal.round().game().capitals(word);
    }

    private String spelling(String word) {
        return reveal.round().game().spelling(word);
    }

    private String names(List<Nametag> finders) {
        return finders.size() > NAMED_FINDERS
                ? messages.get("lobby.count", finders.size())
                : ListFormat.getInstance(messages.locale(), ListFormat.Type.STANDARD, ListFormat.Style.FULL)
                        .format(finders.stream().map(messages.games()::name).toList());
    }
}
