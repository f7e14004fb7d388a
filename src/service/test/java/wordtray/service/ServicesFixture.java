package wordtray.service;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import wordtray.core.board.Board;
import wordtray.core.dice.SeededRandom;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.game.Targets;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Mode;
import wordtray.core.mode.PartyMode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Solo;
import wordtray.core.players.Input;
import wordtray.core.players.Participant;
import wordtray.core.players.Player;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.files.BoardReader;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordCache;
import wordtray.service.events.ServiceEvent;
import wordtray.service.round.LiveRound;
import wordtray.service.settings.BoardOverrides;
import wordtray.service.settings.Overrides;
import wordtray.service.settings.WordOverrides;
import wordtray.store.disk.DataFolder;

/** A data folder, the services of a running copy, and rounds on one board. Work that is put off waits for the test. */
abstract class ServicesFixture {
    static final Language ENGLISH = Language.english();
    static final GameOptions CLASSIC = GameOptions.classic(ENGLISH);
    static final Board BOARD = new BoardReader(Folding.PLAIN).read("YATR/PHNE/XCEY/SVLQ");
    static final LocalDate TODAY = LocalDate.of(2027, 1, 1);

    final List<ServiceEvent> events = new CopyOnWriteArrayList<>();
    final AtomicLong nanos = new AtomicLong();

    private final List<Services> opened = new CopyOnWriteArrayList<>();
    private final Queue<Runnable> putOff = new ConcurrentLinkedQueue<>();
    private final List<Runnable> beats = new CopyOnWriteArrayList<>();
    private final AtomicLong tokens = new AtomicLong();

    @TempDir
    Path temp;

    Path folder;
    Services services;
    Instant now = Instant.parse("2027-01-01T12:00:00Z");

    @BeforeEach
    void open() {
        folder = temp.resolve("my data #1 100%");
        services = anotherCopy();
    }

    @AfterEach
    void closeAll() {
        opened.forEach(Services::close);
    }

    Services anotherCopy() {
        return anotherCopy(
                Locale.UK,
                new Overrides(
                        WordOverrides.NONE,
                        new BoardOverrides(
                                Optional.empty(),
                                Optional.empty(),
                                Optional.empty(),
                                Optional.empty(),
                                Optional.of(1L)),
                        Optional.empty(),
                        temp));
    }

    Services anotherCopy(Locale locale, Overrides overrides) {
        InstantSource time = () -> now;
        Services copy = new Services(
                new Environment(
                        new DataFolder(folder.toString()),
                        new WordCache(() -> Path.of("../../target/word-cache")),
                        locale,
                        time.withZone(ZoneOffset.UTC),
                        nanos::get,
                        this::startBeat,
                        new SplittableRandom(1)::split,
                        Runnable::run,
                        putOff::add),
                overrides,
                events::add);
        opened.add(copy);
        return copy;
    }

    /** Ends the running copy, and starts another. */
    void restart() {
        services.close();
        services = anotherCopy();
        services.settings().load();
    }

    /** Runs the backups and the second tries that are waiting. */
    void waitAWhile() {
        for (int waiting = putOff.size(); waiting > 0; waiting--) {
            putOff.remove().run();
        }
    }

    private Runnable startBeat(Runnable beat) {
        beats.add(beat);
        return () -> beats.remove(beat);
    }

    /** Lets time pass, with a beat of the metronome each second. */
    void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            nanos.addAndGet(Duration.ofSeconds(1).toNanos());
            beats.forEach(Runnable::run);
        }
    }

    Path database() {
        return folder.resolve("wordtray.db");
    }

    /** Opens the database as another program would. */
    Connection connect() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:sqlite:file:" + database().toUri().getRawPath());
    }

    /** Runs a statement behind the store's back, and gives its first number if it has one. */
    int sql(String text) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            return statement.execute(text) ? statement.getResultSet().getInt(1) : 0;
        }
    }

    void restore(String fixture) throws IOException {
        Files.createDirectories(folder);
        try (InputStream bytes = ServicesFixture.class.getResourceAsStream(fixture)) {
            Files.copy(bytes, database());
        }
    }

    /** The board, as if it had been shaken, with a list of four words. */
    static Game game(GameOptions options) {
        List<Word> list = List.of(
                Word.everyday("ant"),
                Word.everyday("panel"),
                new Word("trench", Tier.OBSCURE, false),
                new Word("pant", Tier.EVERYDAY, true));
        Dealer dealer = new Dealer(
                ENGLISH, ENGLISH.ownList("own.txt", new Dictionary(Folding.PLAIN, list)), new SeededRandom(1), false);
        Game chosen = dealer.on(BOARD, options);
        return new Game(
                dealer.kind(options), chosen.words(), chosen.solved(), List.of(), false, Targets.NONE, Set.of());
    }

    Round dealt(Mode mode, Game game) {
        Player player = services.players().current();
        List<Participant> seated = mode instanceof PartyMode party
                ? party.players()
                : List.of(Participant.of(player.self(), Input.KEYBOARD));
        return new Round(tokens.incrementAndGet(), player.id(), mode, game, seated);
    }

    /** Enters each word a second after the last, and leaves the clock running. */
    LiveRound play(Round dealt, String... words) {
        LiveRound round = services.rounds().start(dealt);
        round.resume();
        for (String word : words) {
            nanos.addAndGet(Duration.ofSeconds(1).toNanos());
            round.enter(List.of(word));
        }
        return round;
    }

    LiveRound play(String... words) {
        return play(dealt(new Solo(), game(CLASSIC)), words);
    }

    Round finish(Game game, String... words) {
        return play(dealt(new Solo(), game), words).finish();
    }

    Round finish(String... words) {
        return play(words).finish();
    }

    List<ScoreTable.HighScore> scoresBeside(Round round) {
        return services.scores().tableOf(round).orElseThrow().scores();
    }

    /** The finished rounds, newest first. */
    List<Round> history() {
        return services.history()
                .all()
                .map(full -> services.history().open(full.round().token()).orElseThrow())
                .toList();
    }

    /** The only round of a party's match. */
    static Mode party(Participant... players) {
        return new PartyMode(new Match(99, Scoring.CANCEL, 1, 1), List.of(players), Optional.empty());
    }
}
