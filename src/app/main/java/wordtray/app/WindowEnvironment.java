package wordtray.app;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import wordtray.app.effects.Speaker;
import wordtray.service.Environment;

/**
 * What the window takes from the machine that it runs on, and tests replace.
 *
 * @param workers run slow work, several pieces at a time
 * @param browser opens an address
 */
record WindowEnvironment(Environment services, Executor workers, Speaker speaker, Consumer<String> browser) {}
