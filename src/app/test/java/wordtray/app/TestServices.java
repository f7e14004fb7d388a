package wordtray.app;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import wordtray.app.tasks.Notices;
import wordtray.app.tasks.Tasks;
import wordtray.core.game.Game;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.language.WordCache;
import wordtray.service.Environment;
import wordtray.service.Services;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.Overrides;
import wordtray.store.disk.DataFolder;

/** The real services on a folder. All work is done at once, and what the player was told is noted. */
public final class TestServices implements Tasks, Notices, AutoCloseable {
    public final List<String> told = new ArrayList<>();
    public final List<Double> progress = new ArrayList<>();
    public final TestTicker ticker = new TestTicker();
    public final Services all;

    private final Deque<Runnable> offers = new ArrayDeque<>();
    private long rounds;

    public TestServices(Path folder) {
        all = new Services(
                new Environment(
                        new DataFolder(folder.toString()),
                        new WordCache(() -> Path.of("../../target/word-cache")),
                        Locale.UK,
                        new TestClock(),
                        ticker,
                        ticker,
                        new SplittableRandom(1)::split,
                        Runnable::run,
                        _ -> {}),
                Overrides.none(folder),
                event -> told.add(event.toString()));
    }

    /** The rounds' tokens count from 1. */
    public LiveRound start(Mode mode, Game game) {
        return all.rounds().start(Games.dealt(++rounds, mode, game));
    }

    public Round finish(Game game, String... words) {
        LiveRound round = start(new Solo(), game);
        round.resume();
        round.enter(List.of(words));
        return round.finish();
    }

    @Override
    public void inform(String text) {
        told.add(text);
    }

    @Override
    public void warn(String text) {
        told.add(text);
    }

    @Override
    public void offerUndo(String text, Runnable undo) {
        offers.push(undo);
    }

    @Override
    public void withdrawUndo() {
        offers.clear();
    }

    public void undo() {
        offers.pop().run();
    }

    @Override
    public <T> void run(Supplier<T> work, Consumer<T> done) {
        done.accept(work.get());
    }

    @Override
    public <T> void waitFor(String what, Function<Progress, T> work, Consumer<T> done, Runnable otherwise) {
        done.accept(work.apply(progress::add));
    }

    @Override
    public void close() {
        all.close();
    }
}
