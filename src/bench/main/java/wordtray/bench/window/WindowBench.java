package wordtray.bench.window;

import java.awt.AWTException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.party.Room;
import wordtray.core.party.Seats;
import wordtray.service.Services;
import wordtray.service.history.HistoryService;
import wordtray.service.settings.Setting;

/** Measures the window of a built image from outside. See {@code docs/performance.md}. */
public final class WindowBench {
    private static final int LAUNCHES = 9;
    private static final int ROUNDS = 200;
    private static final int WHITE = 0xFFFFFF;
    private static final int TRAY_X = -184;
    private static final int TRAY_Y = 20;
    private static final String PULSES = "-Djavafx.pulseLogger=true -Djavafx.pulseLogger.threshold=0";
    private static final Duration IDLE = Duration.ofSeconds(20);

    private final Desktop desktop = new Desktop();
    private final Path image;
    private final Path scratch;

    private WindowBench(Path image, Path scratch) throws AWTException {
        this.image = image;
        this.scratch = scratch;
    }

    /** Takes the image's folder, a data folder that it may play in, and the names of the measurements. */
    public static void main(String[] arguments) throws AWTException, IOException, InterruptedException, SQLException {
        WindowBench bench = new WindowBench(Path.of(arguments[0]), Files.createDirectories(Path.of(arguments[1])));
        bench.skipWelcome();
        for (String name : List.of(arguments).subList(2, arguments.length)) {
            switch (name) {
                case "launch" -> bench.launch();
                case "frames" -> {
                    bench.frames("classic");
                    bench.frames("super");
                }
                case "input" -> bench.input();
                case "memory" -> bench.memory();
                case "idle" -> bench.idle();
                case "party" -> bench.party();
                case "fill" -> LongHistory.fill(bench.scratch);
                case "records" -> bench.records();
                default -> throw new IllegalArgumentException("There is no measurement called " + name);
            }
        }
    }

    private void skipWelcome() {
        try (Services services = BenchServices.on(scratch, () -> 0)) {
            services.settings().set(Setting.flag("welcomed", false), true);
        }
    }

    private void launch() throws IOException {
        String cache = scratch.resolve("empty.aot").toString();
        try (Running training = Running.start(emptyWindow("-XX:AOTCacheOutput=" + cache, "train"), Map.of())) {
            training.process().onExit().join();
        }
        List<Double> empty = new ArrayList<>();
        List<Double> game = new ArrayList<>();
        for (int run = 0; run < LAUNCHES; run++) {
            empty.add(timeToShow(() -> Running.start(emptyWindow("-XX:AOTCache=" + cache), Map.of())));
            game.add(timeToShow(() -> start("")));
        }
        say("Launch: %.0f ms, and %.0f ms for an empty window", median(game), median(empty));
    }

    private double timeToShow(Supplier<Running> start) throws IOException {
        List<Running> started = new ArrayList<>();
        desktop.pause(500);
        double time = desktop.timeUntil(() -> started.add(start.get()), this::isPainted);
        started.getFirst().close();
        return time;
    }

    private void frames(String preset) throws IOException {
        say("The %s game", preset);
        try (Running game = open(PULSES, "--game", preset)) {
            for (int round = 1; round <= 3; round++) {
                desktop.shortcut(KeyEvent.VK_N);
                // The frame that builds the new screen is no part of the animation.
                desktop.pause(350);
                say(
                        "Shake %d: %s",
                        round, during(game, () -> desktop.pause(1100)).summary());
                desktop.pause(800);
                say("Drag %d: %s", round, during(game, this::dragInCircles).summary());
            }
        }
    }

    private void dragInCircles() {
        desktop.point(TRAY_X + 200, TRAY_Y);
        desktop.press();
        for (int step = 1; step < 400; step++) {
            double radius = 200 - step / 2.5;
            desktop.point(TRAY_X + radius * Math.cos(step / 30.0), TRAY_Y + radius * Math.sin(step / 30.0));
            desktop.pause(5);
        }
        desktop.release();
    }

    private static Frames during(Running game, Runnable action) throws IOException {
        int before = Files.readString(game.output()).length();
        action.run();
        return Frames.parse(Files.readString(game.output()).substring(before));
    }

    /** Both light the die that is above and to the left of the tray's centre. */
    private void input() throws IOException {
        try (Running _ = open("", "--board", "YATR/PHNE/XCEY/SVLQ")) {
            desktop.point(TRAY_X - 60, TRAY_Y - 70);
            say("Highlight after a key: %s", highlights(() -> desktop.key(KeyEvent.VK_H)));
            say(
                    "Highlight after a press: %s",
                    highlights(() -> {
                        desktop.press();
                        desktop.release();
                    }));
        }
    }

    private String highlights(Runnable action) {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < 21; run++) {
            int plain = desktop.colour(TRAY_X - 90, TRAY_Y - 100);
            times.add(desktop.timeUntil(action, () -> desktop.colour(TRAY_X - 90, TRAY_Y - 100) != plain));
            desktop.key(KeyEvent.VK_ESCAPE);
            desktop.pause(600);
        }
        return String.format(Locale.ROOT, "median %.0f ms, at most %.0f", median(times), Collections.max(times));
    }

    private void memory() throws IOException {
        try (Running game = open("")) {
            for (int round = 1; round <= ROUNDS; round++) {
                desktop.shortcut(KeyEvent.VK_N);
                desktop.pause(round == 1 ? 3000 : 400);
                "X TEN ".chars().forEach(desktop::key);
                if (round == 1 || round % 50 == 0) {
                    say("Resident in round %d: %.0f MB", round, game.residentMegabytes());
                }
                desktop.shortcut(KeyEvent.VK_E);
                desktop.shortcut(KeyEvent.VK_E);
                desktop.pause(400);
            }
        }
    }

    private void idle() throws IOException, InterruptedException {
        try (Running game = open("")) {
            say("Processor at home: %.2f%%", game.processorPercent(IDLE));
            desktop.shortcut(KeyEvent.VK_N);
            desktop.pause(3000);
            desktop.shortcut(KeyEvent.VK_P);
            desktop.pause(3000);
            say("Processor while paused: %.2f%%", game.processorPercent(IDLE));
        }
    }

    private void records() throws IOException {
        try (Running _ = open("")) {
            for (int run = 1; run <= 3; run++) {
                double history = desktop.timeToSettle(() -> desktop.shortcut(KeyEvent.VK_3), -450);
                double progress = desktop.timeToSettle(() -> desktop.shortcut(KeyEvent.VK_2), -450);
                say("Opening %d: History %.0f ms, Progress %.0f ms", run, history, progress);
            }
        }
    }

    /** A full room plays Big for a minute, at two words a second each, and then watches the reveal. */
    private void party() throws IOException, SQLException {
        Map<String, Set<String>> sent;
        try (Running game = open(PULSES, "--game", "big", "--address", "127.0.0.1", "--port", "0")) {
            click(-135, 150);
            click(-108, 290);
            try (Crowd crowd = new Crowd(room(), Seats.MOST)) {
                desktop.pause(1000);
                desktop.shortcut(KeyEvent.VK_ENTER);
                desktop.pause(3500);
                say(
                        "While they play: %s",
                        during(game, () -> crowd.play(120, Duration.ofMillis(500)))
                                .work());
                desktop.shortcut(KeyEvent.VK_E);
                desktop.shortcut(KeyEvent.VK_E);
                desktop.pause(2000);
                say("The reveal: %s", during(game, () -> desktop.pause(5000)).work());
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

    private void click(double x, double y) {
        desktop.point(x, y);
        desktop.press();
        desktop.release();
        desktop.pause(3000);
    }

    private Running open(String javaOptions, String... arguments) {
        Running game = start(javaOptions, arguments);
        desktop.timeUntil(() -> {}, this::isPainted);
        desktop.pause(3000);
        return game;
    }

    private Running start(String javaOptions, String... arguments) {
        return Running.start(
                Stream.concat(Stream.of(image.resolve("bin/wordtray").toString()), Stream.of(arguments))
                        .toList(),
                Map.of("WORDTRAY_HOME", scratch.toString(), "JAVA_TOOL_OPTIONS", "-Dprism.order=sw " + javaOptions));
    }

    private List<String> emptyWindow(String cacheOption, String... arguments) {
        Stream<String> java = Stream.of(
                image.resolve("lib/runtime/bin/java").toString(),
                cacheOption,
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-Dprism.order=sw",
                "--add-modules=javafx.graphics",
                "--enable-native-access=javafx.graphics",
                "-classpath",
                EmptyWindow.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath(),
                EmptyWindow.class.getName());
        return Stream.concat(java, Stream.of(arguments)).toList();
    }

    /** A window is black or white until its first frame. */
    private boolean isPainted() {
        int colour = desktop.colour(-540, 0);
        return colour != 0 && colour != WHITE;
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
