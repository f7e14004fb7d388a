import org.jspecify.annotations.NullMarked;

/** The server and the page that phones play a party through. Jetty is loaded only once a party takes phones. */
@NullMarked
@SuppressWarnings("module")
module wordtray.party {
    requires transitive wordtray.service;
    requires transitive wordtray.text;
    requires com.fasterxml.jackson.databind;
    requires io.nayuki.qrcodegen;
    requires org.eclipse.jetty.websocket.server;
    requires org.slf4j.nop;
    requires static org.jspecify;

    exports wordtray.party to
            wordtray.frontend,
            wordtray.cli,
            wordtray.app;

    // Jetty calls a socket's listener through a public lookup, which sees only packages that are open to all.
    opens wordtray.party.server;
    opens wordtray.party.protocol to
            com.fasterxml.jackson.databind;
}
