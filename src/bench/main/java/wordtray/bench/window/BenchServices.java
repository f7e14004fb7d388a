package wordtray.bench.window;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Locale;
import java.util.SplittableRandom;
import wordtray.core.round.Ticker;
import wordtray.lexicon.language.WordCache;
import wordtray.service.Environment;
import wordtray.service.Services;
import wordtray.service.round.Metronome;
import wordtray.service.settings.Overrides;
import wordtray.store.disk.DataFolder;

/** The game's services on a data folder that a benchmark may play in. */
final class BenchServices {
    private BenchServices() {}

    static Services on(Path folder, Ticker ticker) {
        return new Services(
                new Environment(
                        new DataFolder(folder.toString()),
                        new WordCache(() -> Path.of("target/word-cache")),
                        Locale.ENGLISH,
                        Clock.systemUTC(),
                        ticker,
                        Metronome.SILENT,
                        SplittableRandom::new,
                        Runnable::run,
                        _ -> {}),
                Overrides.none(folder),
                System.err::println);
    }
}
