package wordtray.data.store;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.board.Board;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Round;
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

/** A data folder, and rounds on one board to put in it. */
abstract class StoreFixture {
    static final Language ENGLISH = Language.english();
    static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);

    final List<String> notices = new CopyOnWriteArrayList<>();
    private final List<Store> opened = new CopyOnWriteArrayList<>();

    @TempDir
    Path temp;

    Path folder;
    Store store;

    @BeforeEach
    void openStore() {
        folder = temp.resolve("my data #1 100%");
        store = anotherCopy();
    }

    @AfterEach
    void closeStores() {
        opened.forEach(Store::close);
    }

    Store anotherCopy() {
        Store copy = new Store(new DataFolder(folder.toString()), InstantSource.fixed(Instant.EPOCH), notices::add);
        opened.add(copy);
        return copy;
    }

    Path database() {
        return folder.resolve("wordtray.db");
    }

    static PlayedRound round(String... words) {
        return round(CLASSIC, Origin.SHAKEN, words);
    }

    static PlayedRound round(GameOptions options, Origin origin, String... words) {
        List<Word> list = List.of(
                Word.everyday("ant"),
                Word.everyday("panel"),
                new Word("trench", Tier.OBSCURE, false),
                new Word("pant", Tier.EVERYDAY, true));
        Board board = new BoardReader(Folding.PLAIN).read("YATR/PHNE/XCEY/SVLQ");
        Dealer dealer = new Dealer(
                ENGLISH, WordList.own("own.txt", new Dictionary(Folding.PLAIN, list)), new SeededRandom(1), origin);
        Game game = dealer.on(board, options, origin);
        PlayedRound start = PlayedRound.begin(
                new Game(dealer.kind(options), origin, game.language(), game.wordsVersion(), game.puzzle(), List.of()));
        AtomicLong now = new AtomicLong();
        Round round = start.round(now::get);
        round.resume();
        for (String word : words) {
            now.addAndGet(Duration.ofSeconds(1).toNanos());
            round.enter(word);
        }
        return start.upTo(round);
    }
}
