package wordtray.party.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;

/** Closes a connection at once if there are too many. Jetty's own limit would leave it, and all others, waiting. */
final class ConnectionCap implements Connection.Listener {
    private final Map<EndPoint, InetAddress> open = new HashMap<>();

    @Override
    public void onOpened(Connection connection) {
        EndPoint end = connection.getEndPoint();
        if (!(end.getRemoteSocketAddress() instanceof InetSocketAddress from) || !admits(end, from.getAddress())) {
            end.close();
        }
    }

    /** A connection that becomes a WebSocket keeps its end point, so it is those that are counted. */
    private synchronized boolean admits(EndPoint end, InetAddress from) {
        open.keySet().removeIf(other -> !other.isOpen());
        if (open.size() < Limits.CONNECTIONS
                && Collections.frequency(open.values(), from) < Limits.CONNECTIONS_FROM_ONE_ADDRESS) {
            open.put(end, from);
        }
        return open.containsKey(end);
    }
}
