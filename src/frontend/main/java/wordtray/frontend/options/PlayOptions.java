package wordtray.frontend.options;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.service.settings.Overrides;

/** The command-line options of a timed round, which the window and the terminal share. */
public final class PlayOptions {
    private static final int DAY = 24 * 60 * 60;

    @Mixin
    private final WordOptions words = new WordOptions();

    @Mixin
    private final DealOptions deal = new DealOptions();

    @Option(names = "--seconds", paramLabel = "N", converter = Seconds.class, description = "The length of a round.")
    private @Nullable Integer seconds;

    /** The folder is the one that the game was started in. */
    public Overrides overrides(Path folder) {
        return new Overrides(
                words.overrides(),
                deal.overrides(),
                Optional.ofNullable(seconds).map(Duration::ofSeconds),
                folder);
    }

    static final class Seconds extends WholeNumber {
        Seconds() {
            super(1, DAY);
        }
    }
}
