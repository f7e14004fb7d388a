package wordtray.party.server;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import wordtray.text.Messages;
import wordtray.text.Translation;

/** Gives each phone its browser's language. */
final class PhoneTexts {
    private static final String PAGE = "page.";
    private static final String LANGUAGE = "language";

    private PhoneTexts() {}

    /** The page's own texts, in the first language that its browser asks for and the game has, and that one's tag. */
    static Map<String, String> forPage(Request request) {
        Messages messages = messages(request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_LANGUAGE));
        Map<String, String> texts =
                new HashMap<>(Map.of(LANGUAGE, messages.translation().tag()));
        messages.bundle().keySet().stream()
                .filter(key -> key.startsWith(PAGE))
                .forEach(key -> texts.put(key.substring(PAGE.length()), messages.get(key)));
        return texts;
    }

    /** The page names its language, since not every browser sends its own with a socket. */
    static Messages forSocket(Request request) {
        return messages(Request.extractQueryParameters(request).getValuesOrEmpty(LANGUAGE));
    }

    private static Messages messages(List<String> tags) {
        Locale locale = tags.stream()
                .flatMap(tag -> Translation.find(tag).stream())
                .findFirst()
                .orElse(Translation.ENGLISH)
                .in(Locale.ROOT);
        return Messages.of(() -> locale, language -> ResourceBundle.getBundle("wordtray.party.messages", language));
    }
}
