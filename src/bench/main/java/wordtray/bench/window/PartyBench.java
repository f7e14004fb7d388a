package wordtray.bench.window;

import static wordtray.bench.window.Figures.median;
import static wordtray.bench.window.Figures.say;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.party.Room;
import wordtray.core.party.Seats;
import wordtray.service.Services;
import wordtray.service.history.HistoryService;

/** A full room plays Big for a minute, at two words a second each, and then watches the reveal. */
record PartyBench(Desktop desktop, Launcher launcher, Path scratch) {

    void run() throws IOException, SQLException {
        Map<String, Set<String>> sent;
        try (Running game = launcher.open(Frames.OPTIONS, "--game", "big", "--address", "127.0.0.1", "--port", "0")) {
            desktop.click(0, 150);
            desktop.click(-110, 200);
            try (Crowd crowd = new Crowd(room(), Seats.MOST)) {
                desktop.pause(1000);
                desktop.shortcut(KeyEvent.VK_ENTER);
                desktop.pause(3500);
                say(
                        "While they play: %s",
                        game.framesDuring(() -> crowd.play(120, Duration.ofMillis(500)))
                                .work());
                desktop.shortcut(KeyEvent.VK_E);
                desktop.shortcut(KeyEvent.VK_E);
                desktop.pause(2000);
                say(
                        "The reveal: %s",
                        game.framesDuring(() -> desktop.pause(5000)).work());
                List<Double> millis = crowd.millis();
                say(
                        "%d verdicts: median %.1f ms, 99th percentile %.1f, at most %.1f",
                        millis.size(), median(millis), millis.get(millis.size() * 99 / 100), millis.getLast());
                sent = crowd.sent();
            }
        }
        try (Services services = BenchServices.on(scratch, () -> 0)) {
            long token =
                    services.history().page(HistoryService.NEWEST).getFirst().token();
            Map<String, Set<String>> kept = services.history().open(token).orElseThrow().participants().stream()
                    .collect(Collectors.toMap(player -> player.who().name(), player -> Set.copyOf(player.words())));
            say("Every word that was sent is in the history: %s", kept.equals(sent));
            services.parties().unfinished().forEach(party -> services.parties().end(party.token()));
        }
    }

    /** The port and the code are read from the database, where a player would read them from the screen. */
    private Room room() throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + scratch.resolve("wordtray.db"));
                Statement statement = database.createStatement();
                ResultSet party =
                        statement.executeQuery("SELECT code, address, port FROM party ORDER BY saved_at DESC")) {
            if (!party.next()) {
                throw new IllegalStateException("The window opened no party");
            }
            return new Room(party.getString(1), "", party.getString(2), party.getInt(3), false);
        }
    }
}
