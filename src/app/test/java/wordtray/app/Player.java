package wordtray.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.WaitForAsyncUtils;
import wordtray.app.effects.Sound;
import wordtray.app.effects.Speaker;
import wordtray.app.entry.EntryRow;
import wordtray.app.navigation.Shortcut;
import wordtray.app.tray.TrayView;
import wordtray.core.board.Board;
import wordtray.core.board.Cell;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.lexicon.files.Progress;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordCache;
import wordtray.party.Network;
import wordtray.service.Environment;
import wordtray.store.disk.DataFolder;

/** Opens the whole window and plays it with a robot. Time is the test's, and background threads are real. */
final class Player extends FxRobot implements AutoCloseable {
    private static final WordCache CACHE = new WordCache(() -> Path.of("../../target/word-cache"));

    private final TestTicker ticker = new TestTicker();
    private final Logger css = Logger.getLogger("javafx.css");
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final List<Speaker.Cue> heard = new CopyOnWriteArrayList<>();
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private final TestClock clock = new TestClock();
    private final Garbage garbage = new Garbage();
    private final Threads threads = new Threads();
    private volatile List<Network> networks = List.of(new Network("Loopback", "127.0.0.1"));

    private final Stage stage;
    private final GameWindow window;

    Player(Path folder, String... arguments) throws TimeoutException {
        this(folder, Locale.UK, arguments);
    }

    Player(Path folder, Locale locale, String... arguments) throws TimeoutException {
        this(folder, locale, List.of("#goOn", "#skip"), arguments);
    }

    private Player(Path folder, Locale locale, List<String> passed, String... arguments) throws TimeoutException {
        css.setFilter(record -> warnings.add(record.getMessage()));
        FxToolkit.registerPrimaryStage();
        stage = FxToolkit.registerStage(Stage::new);

        Environment services = new Environment(
                new DataFolder(folder.resolve("data").toString()),
                CACHE,
                locale,
                clock,
                ticker,
                ticker,
                new SplittableRandom(1)::split,
                threads.saver(),
                _ -> {});
        window = new GameWindow(
                new WindowEnvironment(services, threads.workers(), heard::add, _ -> {}, () -> networks),
                WindowOptions.parse(folder, arguments));
        interact(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> note(fault));
            window.open(stage);
            // No test looks at pixels, and painting them would take most of the time.
            stage.getScene().getRoot().setOpacity(0);
        });
        layOut();
        passed.stream().filter(this::sees).forEach(this::fire);
        // On a slow machine, the demonstration has begun to tick by the time that it is skipped.
        heard.removeIf(cue -> cue.sound() == Sound.TICK);
    }

    /** The headless platform overruns its own screen when it paints a window that is changing size. */
    private void note(Throwable fault) {
        boolean inPlatform = fault instanceof IndexOutOfBoundsException
                && Stream.of(fault.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().endsWith(".HeadlessView"));
        if (!inPlatform) {
            faults.add(fault);
        }
    }

    /** A player who does not skip the demonstration. */
    static Player newcomer(Path folder, String... arguments) throws TimeoutException {
        return new Player(folder, Locale.UK, List.of("#goOn"), arguments);
    }

    /** A player who has yet to choose a language. */
    static Player firstRun(Path folder, Locale locale, String... arguments) throws TimeoutException {
        return new Player(folder, locale, List.of(), arguments);
    }

    /** Looks on the JavaFX thread, since a layout may be adding and removing nodes at this moment. */
    @Override
    public NodeQuery lookup(String query) {
        return Platform.isFxApplicationThread()
                ? super.lookup(query)
                : WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> super.lookup(query)));
    }

    /** The sounds since this was last asked. */
    List<Speaker.Cue> heard() {
        layOut();
        List<Speaker.Cue> cues = List.copyOf(heard);
        heard.clear();
        return cues;
    }

    /** What a screen reader was last given to say. It hears only from nodes that it has met, such as the root. */
    String announced() {
        layOut();
        return spoken((Node) stage.getScene().getRoot().queryAccessibleAttribute(AccessibleAttribute.FOCUS_ITEM));
    }

    static String spoken(Node node) {
        return (String) node.queryAccessibleAttribute(AccessibleAttribute.TEXT);
    }

    void use(Shortcut shortcut) {
        garbage.collect(stage.getScene());
        push((KeyCodeCombination) shortcut.keys());
        layOut();
    }

    /** Presses a button wherever it is, even if it is scrolled out of sight. */
    void fire(String query) {
        garbage.collect(stage.getScene());
        interactNoWait(lookup(query).match(node -> node instanceof ButtonBase).<ButtonBase>query()::fire);
        layOut();
    }

    /** Chooses from a button's menu. */
    void choose(String query, String item) {
        garbage.collect(stage.getScene());
        MenuButton menu = lookup(query).query();
        interact(() -> menu.getItems().stream()
                .filter(each -> String.valueOf(each.getText()).contains(item))
                .findFirst()
                .ifPresent(each -> {
                    if (each instanceof CheckMenuItem check) {
                        check.setSelected(!check.isSelected());
                    }
                    each.fire();
                }));
        layOut();
    }

    /** Moves the round's clock by whole seconds, and waits for the window to show each. */
    void pass(int seconds) throws TimeoutException {
        for (int second = 0; second < seconds; second++) {
            String before = text("#clock");
            ticker.jump(Duration.ofSeconds(1));
            WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> !text("#clock").equals(before));
        }
    }

    void unplug() {
        networks = List.of();
    }

    TestTicker ticker() {
        return ticker;
    }

    TestClock clock() {
        return clock;
    }

    Threads threads() {
        return threads;
    }

    Stage stage() {
        return stage;
    }

    /** Waits for background work and all that follows from it, and lays the window out without waiting for a frame. */
    void layOut() {
        awaitThreads();
        interactNoWait(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    void click(String query) {
        layOut();
        garbage.collect(stage.getScene());
        Node node = lookup(query).match(Player::isShown).query();
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        jumpTo(new Point2D(bounds.getCenterX(), bounds.getCenterY()));
        clickOn();
        layOut();
    }

    /** Presses on the first die, and jumps to each of the others, leaving the button down. */
    void dragThrough(String path) {
        garbage.collect(stage.getScene());
        List<Cell> cells = Games.cells(path);
        jumpTo(centreOf(cells.getFirst()));
        press(MouseButton.PRIMARY);
        cells.stream().skip(1).forEach(cell -> jumpTo(centreOf(cell)));
    }

    void dragWord(String path) {
        dragThrough(path);
        release(MouseButton.PRIMARY);
    }

    void clickDice(String cells) {
        Games.cells(cells).forEach(cell -> {
            jumpTo(centreOf(cell));
            clickOn();
        });
    }

    void jumpTo(Point2D point) {
        robotContext().getMouseRobot().move(point);
    }

    Point2D centreOf(Cell cell) {
        return tray().centreOnScreen(cell);
    }

    /** Types the most valuable word of the board that is showing, and gives it. */
    Answer enterBestWord() {
        return enterBestWord(Language.english());
    }

    Answer enterBestWord(Language language) {
        Board board = tray().board();
        Dictionary words = CACHE.load(language, Progress.UNWATCHED).dictionary();
        Answer best = Collections.max(
                new SolvedBoard(board, RuleSet.HOUSE, words, true).shownAnswers(),
                Comparator.comparing(Answer::points));
        write(best.text() + " ");
        return best;
    }

    /** Ends the round, and says so again if it asks. */
    void finish() {
        use(Shortcut.FINISH);
        if (sees("#finishQuestion")) {
            use(Shortcut.FINISH);
        }
    }

    /** Opens a screen that Home has a button for. */
    void open(String button) {
        use(Shortcut.HOME);
        click(button);
    }

    /** Presses a button, and gives what it put on the clipboard. */
    String copy(String button) {
        fire(button);
        return WaitForAsyncUtils.waitFor(
                WaitForAsyncUtils.asyncFx(() -> Clipboard.getSystemClipboard().getString()));
    }

    void paste(String query, String text) {
        garbage.collect(stage.getScene());
        interact(() -> lookup(query).queryTextInputControl().setText(text));
    }

    String typed(String query) {
        layOut();
        return lookup(query).queryTextInputControl().getText();
    }

    @Override
    public FxRobot write(String text) {
        garbage.collect(stage.getScene());
        return super.write(text);
    }

    TrayView tray() {
        return lookup("#tray").query();
    }

    String text(String query) {
        layOut();
        return lookup(query).queryLabeled().getText();
    }

    boolean sees(String query) {
        return lookup(query).match(Player::isShown).tryQuery().isPresent();
    }

    static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }

    List<String> entries() {
        layOut();
        return lookup("#entries").<EntryRow>queryListView().getItems().reversed().stream()
                .map(row -> row.word() + " " + row.outcome())
                .toList();
    }

    /** The letters that are on the dice, or nothing where they are hidden. */
    String letters() {
        layOut();
        return lookup(".die-letters").queryAllAs(Text.class).stream()
                .map(Text::getText)
                .collect(Collectors.joining());
    }

    /** Moves the round's clock until the window shows something. */
    void passTimeUntil(String query) throws TimeoutException {
        WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> {
            AtomicBoolean seen = new AtomicBoolean();
            interact(() -> {
                ticker.jump(Duration.ofMillis(200));
                seen.set(sees(query));
            });
            return seen.get();
        });
        layOut();
    }

    @Override
    public void close() {
        release(new MouseButton[0]);
        interact(() -> {
            stage.close();
            // A closed window has no styles, and a scroll bar that was left pressed would go on asking for them.
            // The platform keeps a closed window, whose screen would slow every later collection.
            ((BorderPane) stage.getScene().lookup("#frame")).setCenter(null);
            stage.getScene().setRoot(new Group());
        });
        awaitThreads();
        window.close();
        threads.close();
        css.setFilter(null);
        assertThat(warnings).as("CSS warnings").isEmpty();
        if (!faults.isEmpty()) {
            throw new AssertionError(faults.size() + " exceptions were not caught", faults.getFirst());
        }
    }

    private void awaitThreads() {
        int quietTurns = 0;
        while (quietTurns < 5) {
            quietTurns = WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(threads::isIdle)) ? quietTurns + 1 : 0;
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
        }
    }

    Garbage garbage() {
        return garbage;
    }
}
