package wordtray.cli.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Terminal;
import wordtray.core.game.Game;
import wordtray.core.mode.Round;
import wordtray.core.players.Player;
import wordtray.core.round.Entry;
import wordtray.core.round.RoundRunner;
import wordtray.core.round.Ruling;
import wordtray.lexicon.code.Codes;
import wordtray.lexicon.files.BoardWriter;
import wordtray.service.round.LiveRound;
import wordtray.text.Messages;

/** One round at the prompt, and its results. */
final class RoundPrompt {
    /** How soon the prompt notices that the round has ended. */
    private static final Duration POLL = Duration.ofMillis(200);

    /** How long a player goes on typing after the deadline. */
    private static final Duration REACTION = Duration.ofSeconds(1);

    /** After so many lines, the tray is about to scroll off a small screen. */
    private static final int LINES_PER_TRAY = 6;

    private final LiveRound round;
    private final Player player;
    private final Game game;
    private final Terminal terminal;
    private final Messages messages;
    private final Keyboard keyboard;
    private int linesSinceTray;

    RoundPrompt(LiveRound round, Player player, Terminal terminal, Keyboard keyboard) {
        this.player = player;
        this.round = round;
        this.game = round.game();
        this.terminal = terminal;
        this.messages = terminal.messages();
        this.keyboard = keyboard;
    }

    Round play() throws InterruptedException {
        terminal.line(terminal.paint(Ansi.Style.bold, messages.games().title(game.kind())));
        terminal.line(messages.get("play.help") + "\n");
        printTray();
        boolean timed = game.kind().clock().isTimed();
        round.resume();
        prompt();
        while (round.state() == RoundRunner.State.RUNNING && !keyboard.hasEnded()) {
            keyboard.poll(
                            timed
                                    ? Collections.min(
                                            List.of(POLL, round.allowance().timeLeft(round.elapsed())))
                                    : POLL)
                    .map(TypedLine::new)
                    .ifPresent(this::take);
        }
        Round played = round.finish();

        boolean timeUp = timed && played.timeLeft().isZero();
        terminal.line(timeUp ? "\n" + terminal.paint(Ansi.Style.bold, messages.get("play.timeUp")) : "");
        Results.print(game, played.reviewedBy(player).scorecard(), terminal);
        Standings.print(played, terminal);
        terminal.line("\n"
                + (Codes.isOffered(game)
                        ? messages.get("play.code", Codes.write(game.code()))
                        : messages.get("play.noCode")));
        terminal.out().flush();
        if (timeUp) {
            Thread.sleep(terminal.interactive() ? REACTION : Duration.ZERO);
            keyboard.discard();
        }
        return played;
    }

    private void take(TypedLine line) {
        if (!terminal.interactive()) {
            terminal.line("");
        }
        if (line.isQuit()) {
            round.finish();
            return;
        }
        List<Entry> made = new ArrayList<>();
        line.words().forEach(word -> made.addAll(enter(word)));
        if (terminal.interactive() && !made.isEmpty()) {
            terminal.line("       " + made.stream().map(this::verdict).collect(Collectors.joining("   ")));
        }
        if (terminal.interactive() && (line.words().isEmpty() || ++linesSinceTray == LINES_PER_TRAY)) {
            printTray();
        }
        prompt();
    }

    /** The prompt never goes on for the rarer words: where time cannot run out, a cleared board is the end. */
    private List<Entry> enter(String word) {
        List<Entry> made = round.enter(List.of(word));
        if (!game.kind().clock().isTimed() && round.snapshot().scorecard().isCleared()) {
            round.finish();
        }
        return made;
    }

    private String verdict(Entry entry) {
        Ruling ruling = entry.ruling();
        String text = Messages.printable(Messages.excerpt(ruling.word())) + " ("
                + messages.games().outcome(ruling, game.solved().rules()) + ")";
        return terminal.paint(ruling.isAccepted() ? Ansi.Style.fg_green : Ansi.Style.fg_red, text);
    }

    private void printTray() {
        linesSinceTray = 0;
        BoardWriter.frame(game.solved().board(), face -> BoardWriter.label(face).toUpperCase(Locale.ROOT))
                .forEach(terminal::line);
    }

    private void prompt() {
        terminal.prompt(messages.get("play.prompt", messages.games().allowance(round.allowance(), round.elapsed())));
    }
}
