package wordtray.party;

import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import wordtray.core.party.Room;
import wordtray.core.round.Ticker;
import wordtray.core.threads.Blocking;
import wordtray.party.server.PartyServer;
import wordtray.service.party.Guests;
import wordtray.service.party.HostingException;
import wordtray.service.party.LiveParty;
import wordtray.service.round.Metronome;
import wordtray.service.words.WordService;

/** Lets phones into the party that is being hosted, on one address at a time. Its server stops when the party does. */
public final class Hosting implements AutoCloseable {
    public static final int USUAL_PORT = 8642;

    /** How often it looks whether the computer still has the address. */
    private static final Duration LOOK = Duration.ofSeconds(3);

    /** An address and a port that the host has asked for. Port 0 is any that is free. */
    public record Endpoint(Optional<String> address, OptionalInt port) {
        public static final Endpoint ANY = new Endpoint(Optional.empty(), OptionalInt.empty());
    }

    private final WordService words;
    private final Machine machine;
    private final Metronome metronome;
    private final Ticker ticker;
    private volatile @Nullable PartyServer server;

    private Runnable stopFollowing = () -> {};
    private Runnable release = () -> {};
    private long lookedAt;

    public Hosting(WordService words, Machine machine, Ticker ticker, Metronome metronome) {
        this.words = words;
        this.machine = machine;
        this.ticker = ticker;
        this.metronome = metronome;
    }

    /** Keeps the computer awake until a party is closed, whether or not it has phones. */
    @Blocking
    public synchronized void attend(LiveParty party) {
        release.run();
        Runnable sleep = machine.stayAwake();
        Runnable check = () -> {
            if (party.isClosed()) {
                sleep.run();
            }
        };
        Runnable unsubscribe = party.onChange(check);
        check.run();
        release = () -> {
            unsubscribe.run();
            sleep.run();
        };
    }

    /** The likeliest first. */
    @Blocking
    public List<Network> networks() {
        return machine.networks();
    }

    public boolean isListening() {
        PartyServer current = server;
        return current != null && current.isOpen();
    }

    /**
     * Listens for a party, in place of wherever it was listening. What is not asked for stays as the party last
     * had it, since that is where its phones will look.
     *
     * @throws HostingException if it cannot
     */
    @Blocking
    public synchronized void listen(LiveParty party, Endpoint asked) {
        stopListening();
        Room last = party.state().party().room();
        String address = asked.address().orElseGet(() -> addressFor(last));
        int named = asked.port().orElse(0);
        PartyServer opened;
        try {
            opened = open(party, address, named > 0 ? named : portFor(last, asked));
        } catch (HostingException failure) {
            if (failure.reason() != HostingException.Reason.PORT_TAKEN
                    || named > 0
                    || (asked.port().isEmpty() && last.takesPhones())) {
                throw failure;
            }
            opened = open(party, address, 0);
        }
        int port = opened.port();
        server = opened;
        party.changeRoom(room -> room.at(address, port));
        if (hasAddress(address)) {
            lookedAt = ticker.nanos();
            stopFollowing = metronome.start(() -> follow(party, address));
        }
    }

    @Blocking
    @Override
    public synchronized void close() {
        stopListening();
        release.run();
    }

    /** Moves a party to the likeliest address, if the computer has lost the one that it listens on. */
    private synchronized void follow(LiveParty party, String address) {
        if (party.isClosed() || !party.state().party().room().address().equals(address)) {
            stopFollowing.run();
        } else if (ticker.nanos() - lookedAt >= LOOK.toNanos()) {
            lookedAt = ticker.nanos();
            if (!hasAddress(address) && !networks().isEmpty()) {
                move(party);
            }
        }
    }

    private void move(LiveParty party) {
        try {
            listen(party, new Endpoint(Optional.of(likeliest()), OptionalInt.of(0)));
        } catch (HostingException failure) {
            System.getLogger(Hosting.class.getName())
                    .log(System.Logger.Level.WARNING, "The party could not move", failure);
        }
    }

    /** The address that a room had, unless the computer has lost it. */
    private String addressFor(Room last) {
        return last.takesPhones()
                        && (InetAddress.ofLiteral(last.address()).isLoopbackAddress()
                                || hasAddress(last.address())
                                || networks().isEmpty())
                ? last.address()
                : likeliest();
    }

    /** Even "any port" prefers the one that the phones know. */
    private static int portFor(Room last, Endpoint asked) {
        return last.takesPhones() ? last.port() : asked.port().orElse(USUAL_PORT);
    }

    private boolean hasAddress(String address) {
        return networks().stream().anyMatch(network -> network.address().equals(address));
    }

    private void stopListening() {
        stopFollowing.run();
        if (server != null) {
            server.close();
            server = null;
        }
    }

    private String likeliest() {
        return networks().stream()
                .findFirst()
                .map(Network::address)
                .orElseThrow(() -> new HostingException(HostingException.Reason.NO_NETWORK, "", 0, null));
    }

    private PartyServer open(LiveParty party, String address, int port) {
        return PartyServer.open(party, new Guests(party, words), InetAddress.ofLiteral(address), port, ticker);
    }
}
