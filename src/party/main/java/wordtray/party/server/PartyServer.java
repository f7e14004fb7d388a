package wordtray.party.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;
import wordtray.core.round.Ticker;
import wordtray.core.threads.Blocking;
import wordtray.party.protocol.SeatViews;
import wordtray.party.protocol.Wire;
import wordtray.service.party.Guests;
import wordtray.service.party.HostingException;
import wordtray.service.party.LiveParty;

/** Listens for a party's phones on one address, until it is closed or the party is. */
public final class PartyServer implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(PartyServer.class.getName());
    private static final int THREADS = 32;

    private final AtomicBoolean updateDue = new AtomicBoolean();
    private final LiveParty party;
    private final Phones phones;
    private final Ticker ticker;
    private final Server server;
    private final ServerConnector connector;
    private Runnable unsubscribe = () -> {};

    private PartyServer(LiveParty party, Guests guests, Ticker ticker) {
        Wire wire = new Wire();
        QueuedThreadPool threads = new QueuedThreadPool(THREADS, 2);
        threads.setName("party");
        threads.setDaemon(true);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);

        this.party = party;
        this.ticker = ticker;
        this.phones = new Phones(guests, wire, ticker);
        this.server = new Server(threads, new ScheduledExecutorScheduler("party-timer", true), null);
        this.connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setIdleTimeout(Limits.SILENCE.toMillis());
        connector.setAcceptQueueSize(Limits.CONNECTIONS);
        connector.addEventListener(new ConnectionCap());
        server.addConnector(connector);
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(server, this::configure);
        sockets.setHandler(new Page(wire));
        server.setHandler(sockets);
        // Jetty's own error page would repeat the request, and name the server.
        server.setErrorHandler((_, response, callback) -> {
            response.write(true, null, callback);
            return true;
        });
    }

    /**
     * Port 0 is any that is free.
     *
     * @throws HostingException if it cannot listen there
     */
    @Blocking
    public static PartyServer open(LiveParty party, Guests guests, InetAddress address, int port, Ticker ticker) {
        PartyServer opened = new PartyServer(party, guests, ticker);
        opened.start(address, port);
        return opened;
    }

    public int port() {
        return connector.getLocalPort();
    }

    public boolean isOpen() {
        return connector.isOpen() && !party.isClosed();
    }

    /** The phones hear first if the party has ended. */
    @Blocking
    @Override
    public synchronized void close() {
        unsubscribe.run();
        connector.close();
        phones.update();
        try {
            server.stop();
        } catch (Exception failure) {
            LOG.log(System.Logger.Level.WARNING, "The party's server did not stop cleanly", failure);
        }
    }

    private synchronized void start(InetAddress address, int port) {
        connector.setHost(address.getHostAddress());
        connector.setPort(port);
        try {
            if (!address.isLoopbackAddress() && NetworkInterface.getByInetAddress(address) == null) {
                throw new HostingException(
                        HostingException.Reason.FOREIGN_ADDRESS, address.getHostAddress(), port, null);
            }
            connector.open();
        } catch (IOException failure) {
            throw new HostingException(HostingException.Reason.PORT_TAKEN, address.getHostAddress(), port, failure);
        }
        LifeCycle.start(server);
        unsubscribe = party.onChange(this::planUpdate);
        planUpdate();
    }

    private void configure(ServerWebSocketContainer container) {
        container.setIdleTimeout(Limits.SILENCE);
        container.setMaxTextMessageSize(Limits.MESSAGE_BYTES);
        container.setMaxBinaryMessageSize(Limits.MESSAGE_BYTES);
        container.setMaxOutgoingFrames(Limits.UNSENT_MESSAGES);
        container.addMapping("/socket", this::accept);
    }

    /** Only the game's own page may open a socket, and not one from another site that a guest happens to be on. */
    private @Nullable Phone accept(ServerUpgradeRequest request, ServerUpgradeResponse response, Callback callback) {
        String own = "http://" + request.getHeaders().get(HttpHeader.HOST);
        if (!own.equalsIgnoreCase(request.getHeaders().get(HttpHeader.ORIGIN))) {
            Response.writeError(request, response, callback, HttpStatus.FORBIDDEN_403);
            return null;
        }
        // Compression would let a small message swell inside the host.
        response.setExtensions(List.of());
        InetSocketAddress from =
                (InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress();
        return new Phone(phones, new SeatViews(PhoneTexts.forSocket(request)), from.getAddress(), ticker);
    }

    /** Changes that come close together make one update. */
    private void planUpdate() {
        if (!updateDue.getAndSet(true)) {
            Thread.ofVirtual().name("party-update").start(() -> {
                updateDue.set(false);
                if (party.isClosed()) {
                    close();
                } else {
                    phones.update();
                }
            });
        }
    }
}
