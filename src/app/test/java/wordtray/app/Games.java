package wordtray.app;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wordtray.app.common.Background;
import wordtray.app.common.Navigator;
import wordtray.app.common.Notices;
import wordtray.app.common.Place;
import wordtray.app.common.Records;
import wordtray.app.common.Wish;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Round;
import wordtray.core.round.Ticker;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.data.files.BoardReader;
import wordtray.data.files.BoardWriter;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.store.DataFolder;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.Store;

/** Small games for tests, and a clock and a navigator that they control. */
public final class Games {
    public static final String BOARD = "YATR/PHNE/XCEY/SVLQ";

    private Games() {}

    public static Board board(String text) {
        return new BoardReader(Folding.PLAIN).read(text);
    }

    /** Words between spaces; a final ? makes one obscure, and a final ! flags it. */
    public static Game game(String board, String words) {
        List<Word> list = Stream.of(words.split(" "))
                .map(word -> new Word(
                        word.replaceAll("[?!]", ""),
                        word.endsWith("?") ? Tier.OBSCURE : Tier.EVERYDAY,
                        word.endsWith("!")))
                .toList();
        WordList own = WordList.own("test", new Dictionary(Folding.PLAIN, list));
        Language english = Language.english();
        return new Dealer(english, own, new SeededRandom(1), Origin.SHAKEN)
                .on(board(board), GameOptions.classic(english), Origin.CHOSEN);
    }

    /** A round of the game with these words entered, as if its board had been shaken. */
    public static PlayedRound played(Game game, String... words) {
        PlayedRound start = PlayedRound.begin(
                new Game(game.kind(), Origin.SHAKEN, game.language(), game.wordsVersion(), game.puzzle(), List.of()));
        Round round = start.round(() -> 0);
        round.resume();
        Stream.of(words).forEach(round::enter);
        return start.upTo(round);
    }

    /** Cells as two digits each, row then column: {@code "00 01 12"}. */
    public static List<Cell> cells(String text) {
        return Stream.of(text.split(" "))
                .map(cell -> new Cell(cell.charAt(0) - '0', cell.charAt(1) - '0'))
                .toList();
    }

    /** Time that moves only when a test moves it. */
    public static final class FakeTicker implements Ticker {
        private volatile long now;

        @Override
        public long nanos() {
            return now;
        }

        public void jump(Duration time) {
            now += time.toNanos();
        }

        /** Passes the time a second at a time, as it does while the machine is awake. */
        public void pass(int seconds, Runnable eachSecond) {
            for (int second = 0; second < seconds; second++) {
                jump(Duration.ofSeconds(1));
                eachSecond.run();
            }
        }
    }

    /** A store in a folder, which works at once and notes what the player was told. */
    public static final class Desk implements Notices {
        public final List<String> told = new ArrayList<>();
        public final List<Double> progress = new ArrayList<>();
        public final Store store;
        public final Records records;

        public Desk(Path folder) {
            store = new Store(new DataFolder(folder.toString()), InstantSource.fixed(Instant.EPOCH), told::add);
            records = new Records(store, new Background(Runnable::run, Runnable::run), this);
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
        public void advance(double share) {
            progress.add(share);
        }

        @Override
        public <T> void waitFor(String what, CompletableFuture<T> work, Consumer<T> done, Runnable otherwise) {
            done.accept(work.join());
        }
    }

    /** Notes where the player was sent. */
    public static final class Route implements Navigator {
        public final List<String> steps = new ArrayList<>();

        public final List<Wish> wishes = new ArrayList<>();

        @Override
        public void go(Place place) {
            steps.add(place.name());
        }

        @Override
        public void play(Wish wish) {
            wishes.add(wish);
            steps.add(
                    wish instanceof Wish.Replay(Game game)
                            ? "replay " + BoardWriter.line(game.puzzle().board())
                            : wish.toString());
        }

        @Override
        public void resume(PlayedRound round) {
            steps.add("resume " + round.scorecard().score());
        }

        @Override
        public void finished(PlayedRound round) {
            steps.add("finished " + round.scorecard().score());
        }

        @Override
        public void review(PlayedRound round) {
            steps.add("review " + round.scorecard().score());
        }

        @Override
        public void tally(PlayedRound round) {
            steps.add("tally");
        }

        @Override
        public void browse(String address) {
            steps.add(address);
        }
    }
}
