package wordtray.cli.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Terminal;
import wordtray.core.round.AwakeTicker;
import wordtray.core.round.Entry;
import wordtray.core.round.Round;
import wordtray.core.round.Ruling;
import wordtray.data.files.BoardWriter;
import wordtray.data.game.Game;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.ScoreTable;
import wordtray.data.text.Wording;

/** One timed round at the prompt, and its results. */
final class TypedRound {
    /** Often enough for an {@link AwakeTicker} to tell waiting from sleep. */
    private static final Duration POLL = Duration.ofMillis(200);

    /** How long a player goes on typing after the deadline. */
    private static final Duration REACTION = Duration.ofSeconds(1);

    /** After so many lines, the tray is about to scroll off a small screen. */
    private static final int LINES_PER_TRAY = 6;

    private final Game game;
    private final Terminal terminal;
    private final Keyboard keyboard;
    private final Scorekeeper keeper;
    private final Round round;
    private PlayedRound saved;
    private int linesSinceTray;

    TypedRound(PlayedRound start, Terminal terminal, Keyboard keyboard, Scorekeeper keeper) {
        this.saved = start;
        this.game = start.game();
        this.terminal = terminal;
        this.keyboard = keyboard;
        this.keeper = keeper;
        this.round = start.round(new AwakeTicker(terminal.ticker()));
    }

    void play() throws InterruptedException {
        terminal.line(terminal.paint(Ansi.Style.bold, game.kind().title()));
        terminal.line(Messages.say("play.help") + "\n");
        terminal.out().flush();
        keeper.save(saved);
        printTray();
        boolean timed = game.kind().clock().isTimed();
        round.resume();
        prompt();
        while (round.state() == Round.State.RUNNING && !keyboard.hasEnded()) {
            keyboard.poll(timed ? Collections.min(List.of(POLL, round.timeLeft())) : POLL)
                    .map(TypedLine::new)
                    .ifPresent(this::take);
            saveIfBehind();
        }
        round.finish();
        PlayedRound played = saved.upTo(round);
        Optional<ScoreTable> table = keeper.finish(played);
        boolean timeUp = timed && round.timeLeft().isZero();
        terminal.line(timeUp ? "\n" + terminal.paint(Ansi.Style.bold, Messages.say("play.timeUp")) : "");
        Results.print(game, round.scorecard(), terminal);
        Standings.print(played, terminal);
        terminal.line("\n" + Messages.say("play.code", played.code().text()));
        terminal.out().flush();
        if (timeUp) {
            Thread.sleep(terminal.interactive() ? REACTION : Duration.ZERO);
            keyboard.discard();
        }
        if (table.isPresent()) {
            keeper.announce(played, table.get(), keyboard);
        }
    }

    private void take(TypedLine line) {
        if (!terminal.interactive()) {
            terminal.line("");
        }
        if (line.isQuit()) {
            round.finish();
            return;
        }
        List<Entry> made = line.words().stream()
                .flatMap(word -> round.enter(word).stream())
                .toList();
        saveIfBehind();
        if (terminal.interactive() && !made.isEmpty()) {
            terminal.line("       " + made.stream().map(this::verdict).collect(Collectors.joining("   ")));
        }
        if (terminal.interactive() && (line.words().isEmpty() || ++linesSinceTray == LINES_PER_TRAY)) {
            printTray();
        }
        prompt();
    }

    private void saveIfBehind() {
        if (saved.isBehind(round)) {
            saved = saved.upTo(round);
            keeper.save(saved);
        }
    }

    private String verdict(Entry entry) {
        Ruling ruling = entry.ruling();
        String text = Wording.printable(Wording.excerpt(ruling.word())) + " ("
                + Wording.outcome(ruling, game.puzzle().rules()) + ")";
        return terminal.paint(ruling.isAccepted() ? Ansi.Style.fg_green : Ansi.Style.fg_red, text);
    }

    private void printTray() {
        linesSinceTray = 0;
        BoardWriter.frame(game.puzzle().board(), face -> BoardWriter.label(face).toUpperCase(Locale.ROOT))
                .forEach(terminal::line);
    }

    private void prompt() {
        terminal.prompt(Messages.say("play.prompt", Wording.allowance(round.allowance(), round.elapsed())));
    }
}
