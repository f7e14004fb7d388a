package wordtray.bench.core;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import wordtray.core.game.WordList;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordCache;

/** The time to load a language's words in a process that has just started, and the heap that the words take. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 5,
        warmups = 1,
        jvmArgs = {"-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1"})
public class LanguageBench {
    @Param({"en", "de", "pl"})
    public String tag = "";

    /** With a cache, the fork that warms up fills it. */
    @Param({"true", "false"})
    public boolean cached;

    private @Nullable WordList words;

    @Benchmark
    public void load() {
        words = new WordCache(() -> Path.of(
                        "target/bench-cache",
                        cached ? "kept" : UUID.randomUUID().toString()))
                .load(Language.of(tag), Progress.UNWATCHED);
    }

    @TearDown
    public void weigh() {
        long with = usedHeap();
        int size = requireNonNull(words).dictionary().size();
        words = null;
        System.out.printf(Locale.ROOT, "%d words in %.1f MB%n", size, (with - usedHeap()) / 1e6);
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
