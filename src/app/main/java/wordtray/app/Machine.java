package wordtray.app;

import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Locale;
import java.util.function.Consumer;
import wordtray.app.common.Background;
import wordtray.app.effects.Speaker;
import wordtray.core.round.Ticker;
import wordtray.data.store.DataFolder;

/**
 * What the window takes from the machine that it runs on, and tests replace.
 *
 * @param folder where the game was started
 * @param clock tells the date; rounds are timed by the ticker
 * @param storage runs one thing at a time
 */
record Machine(
        Path folder,
        DataFolder data,
        Locale locale,
        Clock clock,
        Ticker ticker,
        Background background,
        Background storage,
        Speaker speaker,
        Consumer<String> browser) {
    LocalDate today() {
        return LocalDate.now(clock);
    }
}
