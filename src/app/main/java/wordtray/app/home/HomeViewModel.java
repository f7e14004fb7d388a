package wordtray.app.home;

import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Overtime;
import wordtray.core.mode.Practice;
import wordtray.core.mode.Solo;
import wordtray.core.party.Party;
import wordtray.service.deal.DealService;
import wordtray.service.party.PartyService;
import wordtray.service.round.RoundService;
import wordtray.text.Messages;

/** The first screen, and its offer of the rounds that can be continued. */
public final class HomeViewModel {
    /** A round or a party that was left: what game it is, and how far it got. */
    public record Unfinished(long token, boolean isParty, String game, String state) {}

    private final ObservableList<Unfinished> unfinished = FXCollections.observableArrayList();
    private final StringProperty nextGame;
    private final LatestTask looking;

    private final RoundService rounds;
    private final PartyService parties;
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
        tasks.run(dealing::nextKind, kind -> nextGame.set(messages.games().title(kind)));
        lookForUnfinished();
    }

    /** What Play will deal. */
    public ObservableValue<String> nextGameProperty() {
        return nextGame;
    }

    public String getNextGame() {
        return nextGame.getValue();
    }

    /** The latest first. */
    public ObservableList<Unfinished> unfinished() {
        return unfinished;
    }

    public void play() {
        navigator.play(new Solo());
    }

    public void practise() {
        navigator.play(new Practice());
    }

    public void go(Destination destination) {
        navigator.go(destination);
    }

    public void resume(Unfinished round) {
        Runnable gone = () -> {
            notices.inform(messages.get("home.taken"));
            lookForUnfinished();
        };
        if (round.isParty()) {
            navigator.resumeParty(round.token(), gone);
        } else {
            navigator.resume(round.token(), gone);
        }
    }

    public void discard(Unfinished round) {
        unfinished.remove(round);
        new Deletions(tasks, notices)
                .delete(
                        messages.get(round.isParty() ? "party.ended" : "home.discarded"),
                        () -> round.isParty() ? parties.end(round.token()) : rounds.discard(round.token()),
                        this::lookForUnfinished);
    }

    private void lookForUnfinished() {
        looking.run(
                () -> Stream.concat(
                                parties.unfinished().stream().map(this::describe),
                                rounds.unfinished().stream().map(this::describe))
                        .toList(),
                unfinished::setAll);
    }

    private static String unfinishedKey(PlayedRound round) {
        if (round.mode() instanceof Overtime) {
            return "home.unfinished.overtime";
        }
        return round.game().kind().clock().isTimed() ? "home.unfinished" : "home.unfinished.untimed";
    }

    private Unfinished describe(Party party) {
        boolean hosted = parties.current()
                .filter(live -> live.state().party().token() == party.token())
                .isPresent();
        String round = party.isUnderWay() ? messages.results().round(party.match()) : "";
        return new Unfinished(
                party.token(),
                true,
                round.isEmpty()
                        ? messages.get("origin.TABLE")
                        : messages.get("party.details", messages.get("origin.TABLE"), round),
                messages.get(
                        hosted ? "home.party.open" : "home.party.left",
                        party.seats().all().size()));
    }

    private Unfinished describe(PlayedRound round) {
        return new Unfinished(
                round.token(),
                false,
                messages.games().title(round),
                messages.get(unfinishedKey(round), round.scorecard().score(), messages.clock(round.timeLeft())));
    }
}
