package wordtray.bench.core;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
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
import wordtray.lexicon.language.Language;

/** The time to load a language's words in a process that has just started, and the heap that the words take. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 5,
        jvmArgs = {"-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1"})
public class LanguageBench {
    @Param({"en", "fr", "es", "de", "nl", "pt"})
    public String tag = "";

    private @Nullable WordList words;

    @Benchmark
    public void load() {
        words = Language.of(tag).loadWords();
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
