package wordtray.app.home;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.LatestTask;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.history.PlayedRound;
import wordtray.core.mode.Overtime;
import wordtray.core.mode.Practice;
import wordtray.core.mode.Solo;
import wordtray.service.deal.DealService;
import wordtray.service.round.RoundService;
import wordtray.text.Messages;

/** The first screen, and its offer of the rounds that can be continued. */
public final class HomeViewModel {
    /** A round that was left: what game it is, and how far it got. */
    public record Unfinished(long token, String game, String state) {}

    private final ObservableList<Unfinished> unfinished = FXCollections.observableArrayList();
    private final StringProperty nextGame;
    private final LatestTask looking;

    private final RoundService rounds;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    public HomeViewModel(
            RoundService rounds,
            DealService dealing,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.rounds = rounds;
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
        navigator.resume(round.token(), () -> {
            notices.inform(messages.get("home.taken"));
            lookForUnfinished();
        });
    }

    public void discard(Unfinished round) {
        rounds.discard(round.token());
        unfinished.remove(round);
    }

    private void lookForUnfinished() {
        looking.run(() -> rounds.unfinished().stream().map(this::describe).toList(), unfinished::setAll);
    }

    private static String unfinishedKey(PlayedRound round) {
        if (round.mode() instanceof Overtime) {
            return "home.unfinished.overtime";
        }
        return round.game().kind().clock().isTimed() ? "home.unfinished" : "home.unfinished.untimed";
    }

    private Unfinished describe(PlayedRound round) {
        return new Unfinished(
                round.token(),
                messages.games().title(round),
                messages.get(unfinishedKey(round), round.scorecard().score(), messages.clock(round.timeLeft())));
    }
}
