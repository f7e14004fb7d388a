package wordtray.bench.window;

import static wordtray.bench.window.Figures.median;
import static wordtray.bench.window.Figures.say;

import java.awt.AWTException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordtray.service.Services;
import wordtray.service.settings.Setting;

/** Measures the window of a built image from outside. See {@code docs/performance.md}. */
public final class WindowBench {
    private static final int LAUNCHES = 9;
    private static final int TRAY_X = -184;
    private static final int TRAY_Y = 20;
    private static final Duration IDLE = Duration.ofSeconds(20);

    private final Desktop desktop = new Desktop();
    private final Path image;
    private final Path scratch;
    private final Launcher launcher;

    private WindowBench(Path image, Path scratch) throws AWTException {
        this.image = image;
        this.scratch = scratch;
        this.launcher = new Launcher(desktop, image, scratch);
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
                case "memory" -> new MemoryBench(bench.desktop, bench.launcher).rounds();
                case "polish" -> new MemoryBench(bench.desktop, bench.launcher).polish();
                case "languages" -> new MemoryBench(bench.desktop, bench.launcher).languages();
                case "idle" -> bench.idle();
                case "party" -> new PartyBench(bench.desktop, bench.launcher, bench.scratch).run();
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
            game.add(timeToShow(() -> launcher.start("")));
        }
        say("Launch: %.0f ms, and %.0f ms for an empty window", median(game), median(empty));
    }

    private double timeToShow(Supplier<Running> start) throws IOException {
        List<Running> started = new ArrayList<>();
        desktop.pause(500);
        double time = desktop.timeUntil(() -> started.add(start.get()), desktop::isPainted);
        started.getFirst().close();
        return time;
    }

    private void frames(String preset) throws IOException {
        say("The %s game", preset);
        try (Running game = launcher.open(Frames.OPTIONS, "--game", preset)) {
            for (int round = 1; round <= 3; round++) {
                desktop.shortcut(KeyEvent.VK_N);
                // The frame that builds the new screen is no part of the animation.
                desktop.pause(350);
                say(
                        "Shake %d: %s",
                        round, game.framesDuring(() -> desktop.pause(1100)).summary());
                desktop.pause(800);
                say("Drag %d: %s", round, game.framesDuring(this::dragInCircles).summary());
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

    /** Both light the die that is above and to the left of the tray's centre. */
    private void input() throws IOException {
        try (Running _ = launcher.open("", "--board", "YATR/PHNE/XCEY/SVLQ")) {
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

    private void idle() throws IOException, InterruptedException {
        try (Running game = launcher.open("")) {
            say("Processor at home: %.2f%%", game.processorPercent(IDLE));
            desktop.shortcut(KeyEvent.VK_N);
            desktop.pause(3000);
            desktop.shortcut(KeyEvent.VK_P);
            desktop.pause(3000);
            say("Processor while paused: %.2f%%", game.processorPercent(IDLE));
        }
    }

    private void records() throws IOException {
        try (Running _ = launcher.open("")) {
            for (int run = 1; run <= 3; run++) {
                double history = desktop.timeToSettle(() -> desktop.shortcut(KeyEvent.VK_3), -450);
                double progress = desktop.timeToSettle(() -> desktop.shortcut(KeyEvent.VK_2), -450);
                say("Opening %d: History %.0f ms, Progress %.0f ms", run, history, progress);
            }
        }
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
}
