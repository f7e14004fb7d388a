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
import wordtray.app.tasks.Tasks;
import wordtray.core.contest.Input;
import wordtray.core.party.Phase;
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
        REVEAL
    }

    private final ReadOnlyObjectWrapper<PartyState> state;
    private final BooleanProperty showingPlayers = new SimpleBooleanProperty();
    private final ObservableValue<Page> page;
    private final LiveParty party;
    private final PartyService parties;
    private final Tasks tasks;
    private final Messages messages;
    private final Navigator navigator;

    public PartyViewModel(LiveParty party, PartyService parties, Tasks tasks, Messages messages, Navigator navigator) {
        this.party = party;
        this.parties = parties;
        this.tasks = tasks;
        this.messages = messages;
        this.navigator = navigator;
        this.state = new ReadOnlyObjectWrapper<>(party.state());
        this.page = Bindings.createObjectBinding(this::pageNow, state, showingPlayers);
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
                _ -> {
                    party.shake(Optional.empty());
                    return true;
                },
                _ -> {
                    refresh();
                    showPlayers(false);
                },
                () -> {});
    }

    public void review() {
        state().round().ifPresent(navigator::review);
    }

    /** A lobby that no phone has joined is not worth keeping open. */
    public void goHome() {
        if (state().phase() == Phase.LOBBY && !state().party().seats().has(Input.PHONE)) {
            end();
        } else {
            navigator.go(Destination.HOME);
        }
    }

    public void end() {
        long token = state().party().token();
        tasks.waitFor(
                messages.get("party.ending"),
                _ -> {
                    parties.end(token);
                    return true;
                },
                _ -> navigator.go(Destination.HOME),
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
            case REVEAL, RESULT -> Page.REVEAL;
        };
        return showingPlayers.get() && state().phase() != Phase.RUNNING ? Page.LOBBY : own;
    }
}
