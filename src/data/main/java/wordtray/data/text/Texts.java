package wordtray.data.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The messages of a resource bundle. Numbers in them look the same whatever the machine's locale. */
public record Texts(ResourceBundle bundle) {

    /** A message with arguments is a {@link MessageFormat} pattern; one without is taken as it stands. */
    public String get(String key, Object... arguments) {
        String pattern = bundle.getString(key);
        return arguments.length == 0 ? pattern : new MessageFormat(pattern, Locale.ROOT).format(arguments);
    }
}
