package wordtray.service;

import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import wordtray.core.round.Ticker;
import wordtray.lexicon.language.WordCache;
import wordtray.service.round.Metronome;
import wordtray.store.disk.DataFolder;

/**
 * What the services take from the machine that they run on, and tests replace.
 *
 * @param locale the system's language, and the region of its formats
 * @param clock tells the date; rounds are timed by the ticker
 * @param random makes a generator for dice that the player has given no seed
 * @param saver runs saves, which the caller may want off its own thread
 * @param later runs work after a short wait: backups, and saves that failed
 */
public record Environment(
        DataFolder data,
        WordCache words,
        Locale locale,
        Clock clock,
        Ticker ticker,
        Metronome metronome,
        Supplier<RandomGenerator> random,
        Executor saver,
        Executor later) {
    private static final long WAIT_SECONDS = 3;
    private static final Duration BEAT = Duration.ofMillis(100);

    public static Environment ofThisMachine(Executor saver) {
        DataFolder data = DataFolder.ofThisMachine();
        return new Environment(
                data,
                new WordCache(() -> data.file("cache")),
                Locale.of(
                        Locale.getDefault(Locale.Category.DISPLAY).getLanguage(),
                        Locale.getDefault(Locale.Category.FORMAT).getCountry()),
                Clock.system(ZoneId.systemDefault()),
                System::nanoTime,
                Metronome.every(BEAT),
                SplittableRandom::new,
                saver,
                CompletableFuture.delayedExecutor(WAIT_SECONDS, TimeUnit.SECONDS, saver));
    }

    public Environment withSaver(Executor other) {
        return new Environment(data, words, locale, clock, ticker, metronome, random, other, later);
    }
}
