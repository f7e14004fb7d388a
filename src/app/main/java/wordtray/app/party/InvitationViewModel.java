package wordtray.app.party;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wordtray.app.scene.Bound;
import wordtray.app.tasks.Tasks;
import wordtray.core.party.Phase;
import wordtray.core.party.Room;
import wordtray.frontend.ServiceTexts;
import wordtray.party.Hosting;
import wordtray.party.Invitation;
import wordtray.party.Network;
import wordtray.party.OperatingSystem;
import wordtray.service.party.HostingException;
import wordtray.text.Messages;

/** How phones get in: where the party listens, or why it does not. */
public final class InvitationViewModel {
    private record Outcome(List<Network> networks, Optional<HostingException> failure) {}

    private final ObjectProperty<Optional<Invitation>> invitation = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<HostingException>> failure = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableList<Network> networks = FXCollections.observableArrayList();
    private final ObjectProperty<Network> network = new SimpleObjectProperty<>();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final PartyViewModel party;
    private final Hosting hosting;
    private final Tasks tasks;
    private final Messages messages;
    private Hosting.Endpoint asked;

    /** The endpoint is the command line's. A party that has had phones listens again whether or not they are wanted. */
    public InvitationViewModel(
            PartyViewModel party,
            Hosting hosting,
            Hosting.Endpoint asked,
            boolean wanted,
            Tasks tasks,
            Messages messages) {
        this.party = party;
        this.hosting = hosting;
        this.asked = asked;
        this.tasks = tasks;
        this.messages = messages;
        network.subscribe((_, chosen) -> {
            if (chosen != null && !busy.get()) {
                listen(new Hosting.Endpoint(Optional.of(chosen.address()), this.asked.port()));
            }
        });
        party.stateProperty().subscribe((before, now) -> {
            // The party moves by itself when the computer's address changes.
            if (!busy.get()
                    && !before.party()
                            .room()
                            .address()
                            .equals(now.party().room().address())
                    && hosting.isListening()) {
                attempt(() -> {});
            }
        });
        if (hosting.isListening()) {
            attempt(() -> {});
        } else if (wanted || party.state().party().room().takesPhones()) {
            listen(asked);
        }
    }

    /** Nothing unless the party is listening. */
    public ObservableValue<Optional<Invitation>> invitation() {
        return invitation;
    }

    public ObservableValue<Boolean> busy() {
        return busy;
    }

    /** What to check if phones cannot connect, with the steps for this system's firewall. */
    public String advice() {
        return messages.get("invite.advice") + "\n\n" + messages.get("invite.firewall." + OperatingSystem.current());
    }

    /** Whether it is listening, and no phone is in touch. */
    public boolean isUnvisited() {
        return invitation.get().isPresent() && party.state().connected().isEmpty();
    }

    /** Why there is no invitation. */
    public ObservableValue<String> explanation() {
        return failure.map(
                why -> why.flatMap(new ServiceTexts(messages)::explain).orElseGet(() -> messages.get("invite.closed")));
    }

    public ObservableValue<String> remedy() {
        return failure.map(why -> messages.get(why.isPresent() ? "invite.retry" : "invite.open"));
    }

    public ObservableValue<Boolean> isPortTaken() {
        return failure.map(why -> why.filter(cause -> cause.reason() == HostingException.Reason.PORT_TAKEN)
                .isPresent());
    }

    public ObservableList<Network> networks() {
        return networks;
    }

    /** Null unless the party is listening on one of them. */
    public ObjectProperty<Network> network() {
        return network;
    }

    public String describe(Network option) {
        return messages.get(
                option.isVirtual() ? "invite.network.virtual" : "invite.network", option.address(), option.name());
    }

    /** An address that this computer no longer has makes way for the likeliest that it does have. */
    @Bound
    public void listen() {
        boolean gone = failure.get()
                .filter(cause -> cause.reason() == HostingException.Reason.FOREIGN_ADDRESS)
                .isPresent();
        listen(
                gone && !networks.isEmpty()
                        ? new Hosting.Endpoint(Optional.of(networks.getFirst().address()), asked.port())
                        : asked);
    }

    @Bound
    public void useAnotherPort() {
        listen(new Hosting.Endpoint(asked.address(), OptionalInt.of(0)));
    }

    private void listen(Hosting.Endpoint endpoint) {
        asked = endpoint;
        attempt(() -> hosting.listen(party.live(), endpoint));
    }

    private void attempt(Runnable opening) {
        busy.set(true);
        tasks.run(
                () -> {
                    try {
                        opening.run();
                        return new Outcome(hosting.networks(), Optional.empty());
                    } catch (HostingException problem) {
                        return new Outcome(hosting.networks(), Optional.of(problem));
                    }
                },
                this::show);
    }

    private void show(Outcome outcome) {
        Room room = party.live().state().party().room();
        boolean open = outcome.failure().isEmpty();
        failure.set(outcome.failure());
        invitation.set(Optional.of(new Invitation(room)).filter(_ -> open));
        networks.setAll(outcome.networks());
        network.set(networks.stream()
                .filter(option -> open && option.address().equals(room.address()))
                .findFirst()
                .orElse(null));
        busy.set(false);
        if (!open && party.state().phase() != Phase.LOBBY) {
            party.showPlayers(true);
        }
    }
}
