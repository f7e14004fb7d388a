package wordtray.party;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A WebSocket to the host, with the messages that have come over it. */
final class TestPhone implements WebSocket.Listener {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final StringBuilder part = new StringBuilder();
    private final WebSocket socket;
    final List<String> heard = new ArrayList<>();

    TestPhone(HttpClient client, String site, String origin) {
        this(client, site, origin, "en");
    }

    TestPhone(HttpClient client, String site, String origin, String language) {
        socket = client.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://" + site + "/socket?language=" + language), this)
                .join();
    }

    /** Single quotes stand for double ones. */
    TestPhone say(String message) {
        socket.sendText(message.replace('\'', '"'), true)
                .exceptionally(_ -> socket)
                .join();
        return this;
    }

    /** Keeps the socket from being closed for its silence, without sending a message. */
    void keepAlive() {
        socket.sendPong(ByteBuffer.allocate(0)).join();
    }

    /** Passes over other messages. The socket's end is one of type closed. */
    JsonNode next(String type) {
        try {
            while (true) {
                String text = requireNonNull(messages.poll(1, TimeUnit.MINUTES), "No " + type + " came after " + heard);
                heard.add(text);
                JsonNode message = JSON.readTree(text);
                if (message.get("type").asText().equals(type)) {
                    return message;
                }
            }
        } catch (InterruptedException | IOException failure) {
            throw new IllegalStateException(failure);
        }
    }

    JsonNode view(String phase) {
        JsonNode view = next("view");
        return view.get("phase").asText().equals(phase) ? view : view(phase);
    }

    String refusal() {
        return next("refused").get("why").asText();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        part.append(text);
        if (last) {
            messages.add(part.toString());
            part.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        messages.add("{\"type\":\"closed\",\"status\":" + status + "}");
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        onClose(from, 0, "");
    }
}
