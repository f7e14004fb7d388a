package wordtray.app;

import java.nio.file.Path;
import wordtray.app.common.Background;
import wordtray.core.round.Ticker;

/**
 * What the window takes from the machine that it runs on, and tests replace.
 *
 * @param folder where the game was started
 */
record Machine(Path folder, Ticker ticker, Background background) {}
