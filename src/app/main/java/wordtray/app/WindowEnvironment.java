package wordtray.app;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import wordtray.app.effects.Speaker;
import wordtray.party.Machine;
import wordtray.service.Environment;

/**
 * What the window takes from the machine that it runs on, and tests replace.
 *
 * @param workers run slow work, several pieces at a time
 * @param browser opens an address
 * @param machine gives the networks that a party could listen on, and stays awake for it
 */
record WindowEnvironment(
        Environment services, Executor workers, Speaker speaker, Consumer<String> browser, Machine machine) {}
