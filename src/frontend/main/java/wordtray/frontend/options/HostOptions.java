package wordtray.frontend.options;

import java.net.InetAddress;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import wordtray.party.Hosting;
import wordtray.text.Messages;

/** Where a party listens for phones, which the window and the terminal share. */
public final class HostOptions {
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--address",
            paramLabel = "A",
            converter = Address.class,
            description = "The one address of this computer that a party listens on.")
    private @Nullable String address;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Port.class,
            description = "A party's port, or 0 for any. It is " + Hosting.USUAL_PORT + " if that is free.")
    private @Nullable Integer port;

    public Hosting.Endpoint endpoint() {
        return new Hosting.Endpoint(
                Optional.ofNullable(address), port == null ? OptionalInt.empty() : OptionalInt.of(port));
    }

    /** A name would have to be looked up, and the game asks the network nothing. */
    static final class Address implements CommandLine.ITypeConverter<String> {
        @Override
        public String convert(String text) {
            InetAddress parsed;
            try {
                parsed = text.equals("localhost") ? InetAddress.getLoopbackAddress() : InetAddress.ofLiteral(text);
            } catch (IllegalArgumentException _) {
                throw Commands.refusal("option.address", Messages.excerpt(text));
            }
            if (parsed.isAnyLocalAddress()) {
                throw Commands.refusal("option.address.any", text);
            }
            return parsed.getHostAddress();
        }
    }

    static final class Port extends WholeNumber {
        Port() {
            super(0, LAST_PORT);
        }
    }
}
