package wordtray.party;

import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordtray.core.party.Room;
import wordtray.core.round.Ticker;
import wordtray.core.threads.Blocking;
import wordtray.party.server.PartyServer;
import wordtray.service.party.Guests;
import wordtray.service.party.HostingException;
import wordtray.service.party.LiveParty;
import wordtray.service.words.WordService;

/** Lets phones into the party that is being hosted, on one address at a time. Its server stops when the party does. */
public final class Hosting implements AutoCloseable {
    public static final int USUAL_PORT = 8642;

    /** An address and a port that the host has asked for. Port 0 is any that is free. */
    public record Endpoint(Optional<String> address, OptionalInt port) {
        public static final Endpoint ANY = new Endpoint(Optional.empty(), OptionalInt.empty());
    }

    private final WordService words;
    private final Supplier<List<Network>> networks;
    private final Ticker ticker;
    private volatile @Nullable PartyServer server;

    public Hosting(WordService words, Supplier<List<Network>> networks, Ticker ticker) {
        this.words = words;
        this.networks = networks;
        this.ticker = ticker;
    }

    /** The likeliest first. */
    @Blocking
    public List<Network> networks() {
        return networks.get();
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
        close();
        Room last = party.state().party().room();
        String address = asked.address().orElseGet(() -> last.takesPhones() ? last.address() : likeliest());
        PartyServer opened;
        try {
            opened = open(party, address, asked.port().orElse(last.takesPhones() ? last.port() : USUAL_PORT));
        } catch (HostingException failure) {
            if (failure.reason() != HostingException.Reason.PORT_TAKEN
                    || asked.port().isPresent()
                    || last.takesPhones()) {
                throw failure;
            }
            opened = open(party, address, 0);
        }
        int port = opened.port();
        server = opened;
        party.changeRoom(room -> room.at(address, port));
    }

    @Blocking
    @Override
    public synchronized void close() {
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
