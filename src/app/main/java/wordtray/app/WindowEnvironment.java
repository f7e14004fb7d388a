package wordtray.app;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wordtray.app.effects.Speaker;
import wordtray.party.Network;
import wordtray.service.Environment;

/**
 * What the window takes from the machine that it runs on, and tests replace.
 *
 * @param workers run slow work, several pieces at a time
 * @param browser opens an address
 * @param networks gives those that a party could listen on
 */
record WindowEnvironment(
        Environment services,
        Executor workers,
        Speaker speaker,
        Consumer<String> browser,
        Supplier<List<Network>> networks) {}
