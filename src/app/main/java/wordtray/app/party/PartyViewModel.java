package wordtray.app.party;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import wordtray.app.navigation.Destination;
import wordtray.app.navigation.Navigator;
import wordtray.app.tasks.Deletions;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.party.Phase;
import wordtray.core.party.Seat;
import wordtray.core.party.Seats;
import wordtray.service.events.Undo;
import wordtray.service.party.LiveParty;
import wordtray.service.party.PartyService;
import wordtray.service.party.PartyState;
import wordtray.text.Messages;

/** A live party as the big screen shows it: which page is up, and the commands that the pages share. */
public final class PartyViewModel {
    public enum Page {
        LOBBY,
        ROUND,
        TALLY,
        REVEAL,
        OUTCOME
    }

    private final ReadOnlyObjectWrapper<PartyState> state;
    private final BooleanProperty showingPlayers = new SimpleBooleanProperty();
    private final ObservableValue<Page> page;
    private final LiveParty party;
    private final PartyService parties;
    private final Tasks tasks;
    private final Notices notices;
    private final Messages messages;
    private final Navigator navigator;

    public PartyViewModel(
            LiveParty party,
            PartyService parties,
            Tasks tasks,
            Notices notices,
            Messages messages,
            Navigator navigator) {
        this.notices = notices;
        this.party = party;
        this.parties = parties;
        this.tasks = tasks;
        this.messages = messages;
        this.navigator = navigator;
        this.state = new ReadOnlyObjectWrapper<>(party.state());
        this.page = Bindings.createObjectBinding(this::pageNow, state, showingPlayers);
        // A seat comes back with its words only while its round lasts, and a room should not read the offer all
        // evening.
        page.subscribe((_, _) -> notices.withdrawUndo());
    }

    /** Follows the party until the subscription ends. That pauses its round, and the party goes on. */
    public Subscription follow() {
        Runnable stop = party.onChange(() -> Platform.runLater(this::refresh));
        refresh();
        return () -> {
            stop.run();
            party.pause();
        };
    }

    public ReadOnlyObjectProperty<PartyState> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public PartyState state() {
        return state.get();
    }

    public ObservableValue<Page> page() {
        return page;
    }

    /** The party itself, for the view-models of the pages. */
    public LiveParty live() {
        return party;
    }

    /** Runs a quick command, and shows what it did at once. */
    public void command(Consumer<LiveParty> command) {
        command.accept(party);
        refresh();
    }

    /** Runs a slow command in the background. */
    public void slowCommand(Consumer<LiveParty> command) {
        tasks.run(
                () -> {
                    command.accept(party);
                    return true;
                },
                _ -> refresh());
    }

    public String title() {
        String round = messages.results().round(state().party().match());
        return state().phase() == Phase.LOBBY || round.isEmpty() ? messages.get("origin.TABLE") : round;
    }

    /** Shows the lobby in the middle of a match, or goes back from it. */
    public void showPlayers(boolean shown) {
        showingPlayers.set(shown);
    }

    public void shake() {
        tasks.waitFor(
                messages.get("waiting.words"),
                _ -> party.deal(Optional.empty()),
                dealt -> {
                    dealt.ifPresent(party::shake);
                    refresh();
                    showPlayers(false);
                },
                () -> {});
    }

    public void review() {
        state().round().ifPresent(navigator::review);
    }

    public void remove(Seat seat) {
        Undo undo = party.door().remove(seat);
        refresh();
        new Deletions(tasks, notices)
                .offer(messages.get("lobby.removed", messages.games().name(seat.who())), undo, this::refresh);
    }

    /** A lobby is kept open only if it has someone whom a new one would lack. */
    public void goHome() {
        Seats seats = state().party().seats();
        if (state().phase() == Phase.LOBBY && (seats.all().isEmpty() || seats.equals(parties.pencils()))) {
            end(_ -> {});
        } else {
            navigator.go(Destination.HOME);
        }
    }

    public void end() {
        long token = state().party().token();
        end(undo -> new Deletions(tasks, notices)
                .offer(messages.get("party.ended"), undo, () -> navigator.resumeParty(token, () -> {})));
    }

    private void end(Consumer<Undo> atHome) {
        long token = state().party().token();
        tasks.waitFor(
                messages.get("party.ending"),
                _ -> parties.end(token),
                undo -> {
                    navigator.go(Destination.HOME);
                    atHome.accept(undo);
                },
                () -> {});
    }

    /** An ended party keeps its last page for the moment that it is still showing. */
    private void refresh() {
        PartyState now = party.state();
        if (now.phase() != Phase.ENDED) {
            state.set(now);
        }
    }

    private Page pageNow() {
        Page own = switch (state().phase()) {
            case LOBBY, ENDED -> Page.LOBBY;
            case SHAKING, RUNNING, PAUSED -> Page.ROUND;
            case TALLY -> Page.TALLY;
            case REVEAL -> Page.REVEAL;
            case RESULT -> Page.OUTCOME;
        };
        return showingPlayers.get() && state().phase() != Phase.RUNNING ? Page.LOBBY : own;
    }
}
