package wordtray.service.party;

import org.jspecify.annotations.Nullable;

/** Phones cannot be let in. */
public final class HostingException extends RuntimeException {
    public enum Reason {
        NO_NETWORK,
        FOREIGN_ADDRESS,
        PORT_TAKEN
    }

    private final Reason reason;
    private final String address;
    private final int port;

    public HostingException(Reason reason, String address, int port, @Nullable Throwable cause) {
        super(reason + " " + address + ":" + port, cause);
        this.reason = reason;
        this.address = address;
        this.port = port;
    }

    public Reason reason() {
        return reason;
    }

    public String address() {
        return address;
    }

    public int port() {
        return port;
    }
}
