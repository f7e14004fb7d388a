package wordtray.app;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wordtray.app.common.Navigator;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Scorecard;
import wordtray.core.round.Ticker;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.data.files.BoardReader;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;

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
        return new Dealer(english, own, new SeededRandom(1), Origin.SHAKEN, board(board))
                .deal(GameOptions.classic(english));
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

    /** Notes where the player was sent. */
    public static final class Route implements Navigator {
        public final List<String> steps = new ArrayList<>();

        @Override
        public void home() {
            steps.add("home");
        }

        @Override
        public void play() {
            steps.add("play");
        }

        @Override
        public void review(Game game, Scorecard scorecard) {
            steps.add("review " + scorecard.score());
        }
    }
}
