package wordtray.bench.window;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.GameOptions;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.words.Answer;
import wordtray.lexicon.language.Language;
import wordtray.service.Services;
import wordtray.service.round.LiveRound;

/** Fills an empty data folder with 50,000 rounds: 250 that are dealt and played, and copies of those. */
final class LongHistory {
    private static final int PLAYED = 250;
    private static final int WORDS = 25;
    private static final int SECONDS_A_WORD = 2;
    private static final String COPIES = """
            CREATE TEMP TABLE copy AS WITH RECURSIVE step (n) AS
                (SELECT %1$d UNION ALL SELECT n + %1$d FROM step WHERE n + %1$d < 50000) SELECT n FROM step;
            CREATE TEMP TABLE later AS SELECT round.*, n FROM copy, round;
            UPDATE later SET id = id + n, token = token + n, finish_order = finish_order + n;
            ALTER TABLE later DROP COLUMN n;
            INSERT INTO round SELECT * FROM later;
            INSERT INTO solution SELECT round_id + n, words FROM copy, solution;
            INSERT INTO participant
                SELECT round_id + n, position, who_kind, who_number, name, input, min_length, team, as_child
                FROM copy, participant;
            INSERT INTO entry
                SELECT round_id + n, participant, position, word, verdict, points, elapsed FROM copy, entry;
            """.formatted(PLAYED);

    private LongHistory() {}

    static void fill(Path folder) throws SQLException {
        AtomicLong now = new AtomicLong();
        try (Services services = BenchServices.on(folder, now::get)) {
            if (services.history().count() > 0) {
                throw new IllegalArgumentException(folder + " already has a history");
            }
            Language english = Language.english();
            Dealer dealer = new Dealer(english, english.loadWords(), new SeededRandom(1), false);
            for (int token = 1; token <= PLAYED; token++) {
                play(
                        services.rounds()
                                .start(new Round(
                                        token,
                                        PlayerId.FIRST,
                                        new Solo(),
                                        dealer.shake(GameOptions.classic(english)),
                                        List.of(Participant.of(Player.FIRST.self(), Input.KEYBOARD)))),
                        now);
            }
        }
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("wordtray.db"));
                Statement statement = database.createStatement()) {
            statement.executeUpdate(COPIES);
        }
    }

    private static void play(LiveRound round, AtomicLong now) {
        round.resume();
        round.game().solved().shownAnswers().stream()
                .map(Answer::text)
                .filter(word -> word.hashCode() % 3 == 0)
                .limit(WORDS)
                .forEach(word -> {
                    now.addAndGet(Duration.ofSeconds(SECONDS_A_WORD).toNanos());
                    round.enter(List.of(word));
                });
        round.finish();
    }
}
