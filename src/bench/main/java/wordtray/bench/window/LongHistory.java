package wordtray.bench.window;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicLong;
import wordtray.core.dice.SeededRandom;
import wordtray.core.round.Round;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameOptions;
import wordtray.data.game.Origin;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.store.DataFolder;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.Store;

/** Fills an empty data folder with 50,000 rounds: 250 that are dealt and played, and copies of those. */
final class LongHistory {
    private static final int PLAYED = 250;
    private static final int WORDS = 25;
    private static final String COPIES = """
            CREATE TEMP TABLE copy AS WITH RECURSIVE step (n) AS
                (SELECT %1$d UNION ALL SELECT n + %1$d FROM step WHERE n + %1$d < 50000) SELECT n FROM step;
            CREATE TEMP TABLE later AS SELECT round.*, n FROM copy, round;
            UPDATE later SET id = id + n, token = token + n, finish_order = finish_order + n;
            ALTER TABLE later DROP COLUMN n;
            INSERT INTO round SELECT * FROM later;
            INSERT INTO solution SELECT round_id + n, words FROM copy, solution;
            INSERT INTO entry SELECT round_id + n, position, word, verdict, points, elapsed FROM copy, entry;
            """.formatted(PLAYED);

    private LongHistory() {}

    static void fill(Path folder) throws SQLException {
        Language english = Language.english();
        Dealer dealer = new Dealer(english, WordList.bundled(english), new SeededRandom(1), Origin.SHAKEN);
        try (Store store = new Store(new DataFolder(folder.toString()), InstantSource.system(), _ -> {})) {
            if (store.history().count() > 0) {
                throw new IllegalArgumentException(folder + " already has a history");
            }
            for (int played = 0; played < PLAYED; played++) {
                store.journal().finish(play(dealer.shake(GameOptions.classic(english))));
            }
        }
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("wordtray.db"));
                Statement statement = database.createStatement()) {
            statement.executeUpdate(COPIES);
        }
    }

    private static PlayedRound play(Game game) {
        PlayedRound start = PlayedRound.begin(game);
        AtomicLong now = new AtomicLong();
        Round round = start.round(now::get);
        round.resume();
        game.puzzle().shownAnswers().stream()
                .filter(answer -> answer.text().hashCode() % 3 == 0)
                .limit(WORDS)
                .forEach(answer -> {
                    now.addAndGet(Duration.ofSeconds(7).toNanos());
                    round.enter(answer.text());
                });
        return start.upTo(round);
    }
}
