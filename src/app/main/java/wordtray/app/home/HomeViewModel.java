package wordtray.app.home;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Navigator;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.mode.Practice;
import wordtray.core.mode.Round;
import wordtray.core.party.Party;
import wordtray.service.deal.DealService;
import wordtray.service.events.Undo;
import wordtray.service.party.PartyService;
import wordtray.service.round.RoundService;
import wordtray.text.Messages;

/** The first screen, and its offer of the rounds that can be continued. */
public final class HomeViewModel {
    /**
     * A round or a party that was left.
     *
     * @param state how far it got
     * @param resume takes it up, or else runs what it is given
     * @param discarded what to say once it has been discarded
     */
    public record Unfinished(
            @Bound String game,
            @Bound String state,
            Consumer<Runnable> resume,
            Supplier<Undo> discard,
            String discarded) {}

    private final ObservableList<Unfinished> unfinished = FXCollections.observableArrayList();
    private final StringProperty nextGame;
    private final LatestTask looking;

    private final RoundService rounds;
    private final PartyService parties;
    private final DealService dealing;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    public HomeViewModel(
            RoundService rounds,
            PartyService parties,
            DealService dealing,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.rounds = rounds;
        this.parties = parties;
        this.tasks = tasks;
        this.notices = notices;
        this.messages = messages;
        this.navigator = navigator;
        this.nextGame = new SimpleStringProperty(messages.get("home.loading"));
        this.looking = new LatestTask(tasks);
        this.dealing = dealing;
    }

    /** Reads what it shows. */
    public void load() {
        tasks.run(
                dealing::nextKind,
                kind -> nextGame.set(
                        dealing.usualMode().placeOnTrail().isPresent()
                                ? messages.get("trail.title")
                                : messages.games().title(kind)));
        lookForUnfinished();
    }

    /** What Play will deal. */
    @Bound
    public ObservableValue<String> nextGame() {
        return nextGame;
    }

    /** The latest first. */
    public ObservableList<Unfinished> unfinished() {
        return unfinished;
    }

    @Bound
    public void play() {
        navigator.play();
    }

    @Bound
    public void practise() {
        navigator.play(new Practice());
    }

    public void resume(Unfinished round) {
        round.resume().accept(() -> {
            notices.inform(messages.get("home.taken"));
            lookForUnfinished();
        });
    }

    public void discard(Unfinished round) {
        unfinished.remove(round);
        new Deletions(tasks, notices).delete(round.discarded(), round.discard(), this::lookForUnfinished);
    }

    private void lookForUnfinished() {
        looking.run(
                () -> Stream.concat(
                                parties.unfinished().stream().map(this::describe),
                                rounds.unfinished().stream().map(this::describe))
                        .toList(),
                unfinished::setAll);
    }

    private static String unfinishedKey(Round round) {
        return round.game().kind().clock().isTimed() ? "home.unfinished" : "home.unfinished.untimed";
    }

    private Unfinished describe(Party party) {
        boolean hosted = parties.current()
                .filter(live -> live.state().party().token() == party.token())
                .isPresent();
        String round = party.isUnderWay() ? messages.results().round(party.match()) : "";
        return new Unfinished(
                round.isEmpty()
                        ? messages.get("origin.TABLE")
                        : messages.get("party.details", messages.get("origin.TABLE"), round),
                messages.get(
                        hosted ? "home.party.open" : "home.party.left",
                        party.seats().all().size()),
                gone -> navigator.resumeParty(party.token(), gone),
                () -> parties.end(party.token()),
                messages.get("party.ended"));
    }

    private Unfinished describe(Round round) {
        return new Unfinished(
                messages.games().title(round),
                round.isPuzzle()
                        ? messages.get(
                                "progress.plain",
                                round.puzzle().found(),
                                round.puzzle().blanks().size())
                        : messages.get(
                                unfinishedKey(round), round.scorecard().score(), messages.clock(round.timeLeft())),
                gone -> navigator.resume(round.token(), gone),
                () -> rounds.discard(round.token()),
                messages.get("home.discarded"));
    }
}
