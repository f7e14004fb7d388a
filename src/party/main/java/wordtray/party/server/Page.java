package wordtray.party.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.StringUtil;
import org.jspecify.annotations.Nullable;
import wordtray.party.protocol.Wire;

/** Serves the phone's page from memory. Every code gets the same page, so asking for one tells nothing. */
final class Page extends Handler.Abstract.NonBlocking {
    private static final List<String> FILES = List.of(
            "index.html",
            "style.css",
            "icon.svg",
            "main.js",
            "join.js",
            "connection.js",
            "dom.js",
            "clock.js",
            "entry.js",
            "journal.js",
            "play.js",
            "result.js",
            "storage.js",
            "stroke.js",
            "texts.js",
            "tray.js",
            "word.js");
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "css",
            "text/css",
            "svg",
            "image/svg+xml",
            "js",
            "text/javascript",
            "json",
            "application/json");
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'";
    private static final Pattern HOST = Pattern.compile("[\\w.:\\[\\]-]+");

    /** Where the page has the sentence for a browser that cannot run its script. */
    private static final String TOO_OLD = "{{too old}}";

    private static final Pattern ROOM = Pattern.compile("/\\p{Alpha}*/?");

    private final Map<String, byte[]> files = new HashMap<>();

    private final Wire wire;

    Page(Wire wire) {
        this.wire = wire;
        FILES.forEach(name -> files.put("/" + name, read(name)));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        String asked = Request.getPathInContext(request);
        String path = ROOM.matcher(asked).matches() ? "/index.html" : asked;
        byte[] file = content(path, request);
        response.getHeaders()
                .put("Content-Security-Policy", POLICY + socketOrigin(request))
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "no-referrer")
                .put(HttpHeader.CACHE_CONTROL, "no-cache");
        if (file == null || !(HttpMethod.GET.is(request.getMethod()) || HttpMethod.HEAD.is(request.getMethod()))) {
            Response.writeError(
                    request,
                    response,
                    callback,
                    file == null ? HttpStatus.NOT_FOUND_404 : HttpStatus.METHOD_NOT_ALLOWED_405);
        } else {
            response.getHeaders()
                    .put(
                            HttpHeader.CONTENT_TYPE,
                            TYPES.get(path.substring(path.lastIndexOf('.') + 1)) + "; charset=utf-8");
            response.write(true, ByteBuffer.wrap(file), callback);
        }
        return true;
    }

    private byte @Nullable [] content(String path, Request request) {
        byte[] file = files.get(path);
        if (file != null && path.equals("/index.html")) {
            String sentence =
                    StringUtil.sanitizeXmlString(PhoneTexts.forPage(request).getOrDefault("old", ""));
            return new String(file, UTF_8).replace(TOO_OLD, sentence).getBytes(UTF_8);
        }
        return path.equals("/texts.json")
                ? wire.write(PhoneTexts.forPage(request)).getBytes(UTF_8)
                : file;
    }

    /** Safari before 15.4 does not count a socket as 'self'. */
    private static String socketOrigin(Request request) {
        return Optional.ofNullable(request.getHeaders().get(HttpHeader.HOST))
                .filter(HOST.asMatchPredicate())
                .map(" ws://"::concat)
                .orElse("");
    }

    private static byte[] read(String name) {
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream("/wordtray/party/page/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
