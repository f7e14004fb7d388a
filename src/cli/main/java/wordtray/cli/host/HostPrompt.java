package wordtray.cli.host;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Terminal;
import wordtray.core.mode.Mode;
import wordtray.core.party.Party;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Seat;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.events.Undo;
import wordtray.service.party.LiveParty;
import wordtray.service.party.Request;

/** Takes the host's commands. */
final class HostPrompt {
    private static final Duration TICK = Duration.ofMillis(50);

    private final LiveParty party;
    private final Terminal terminal;
    private final Commentary commentary;
    private final Deque<Undo> removals = new ArrayDeque<>();
    private Optional<Mode> board;

    /** The board, if there is one, is the first round's. */
    HostPrompt(LiveParty party, Optional<Mode> board, Terminal terminal) {
        this.party = party;
        this.board = party.state().party().isUnderWay() ? Optional.empty() : board;
        this.terminal = terminal;
        this.commentary = new Commentary(terminal);
    }

    /** Goes on until the party is ended, or the input has ended and no clock is running. */
    void run(Keyboard keyboard, Runnable end) throws InterruptedException {
        while (!party.isClosed() && (!keyboard.hasEnded() || isClockRunning())) {
            if (keyboard.hasEnded()) {
                Thread.sleep(TICK);
            }
            commentary.follow(party.state());
            keyboard.poll(TICK).ifPresent(line -> obey(line.strip(), end));

            party.advanceFrom(Phase.REVEAL);
        }
        commentary.follow(party.state());
    }

    private boolean isClockRunning() {
        return party.state().phase() == Phase.SHAKING || party.state().phase() == Phase.RUNNING;
    }

    private void obey(String line, Runnable end) {
        String[] parts = line.split("\\s+", 2);
        String rest = parts.length > 1 ? parts[1] : "";
        switch (parts[0].toLowerCase(Locale.ROOT)) {
            case "" -> goOn();
            case "pause" -> party.pause();
            case "finish" -> party.finish();
            case "lock" -> lock(true);
            case "unlock" -> lock(false);
            case "remove" -> remove(rest);
            case "undo" -> Optional.ofNullable(removals.poll()).ifPresentOrElse(Undo::run, () -> say("host.help"));
            case "allow" -> allow(rest);
            case "rename" -> rename(rest);
            case "yes" -> answer(party.door()::allow);
            case "no" -> answer(party.door()::refuse);
            case "show" -> answer(request -> say("host.shown", request.name()));
            case "q", "quit" -> end.run();
            default -> say("host.help");
        }
    }

    private void goOn() {
        Party now = party.state().party();
        if (now.phase() == Phase.PAUSED) {
            party.resume();
        } else if (now.seats().all().isEmpty()) {
            say("host.nobody");
        } else if (!now.phase().isInPlay()) {
            party.plan(now.match().scoring(), now.match().rounds());
            party.deal(board).ifPresent(party::shake);
            board = Optional.empty();
        }
    }

    private void lock(boolean on) {
        party.changeRoom(room -> room.withLock(on));
        say(on ? "host.locked" : "host.unlocked");
    }

    private void remove(String name) {
        withSeat(name, seat -> removals.push(party.door().remove(seat)));
    }

    /** Takes the old name and the new, with an equals sign between. */
    private void rename(String names) {
        String[] parts = names.split("\\s*=\\s*", 2);
        try {
            if (parts.length < 2) {
                say("host.help");
            } else {
                withSeat(parts[0], seat -> party.door().rename(seat.number(), new PlayerName(parts[1])));
            }
        } catch (InputException problem) {
            terminal.tell(terminal.messages().problems().describe(problem));
        }
    }

    /** The request that has waited longest is the one that is answered. */
    private void answer(Consumer<Request> answer) {
        party.state().requests().stream().findFirst().ifPresentOrElse(answer, () -> say("host.noRequest"));
    }

    private void withSeat(String name, Consumer<Seat> action) {
        party.state().seats().stream()
                .filter(seat -> terminal.messages().games().name(seat.who()).equalsIgnoreCase(name))
                .findFirst()
                .ifPresentOrElse(action, () -> say("host.noSuchPlayer", name));
    }

    private void allow(String text) {
        party.state().reveal().stream()
                .flatMap(reveal -> reveal.disputed().stream()
                        .map(Reveal.Dispute::word)
                        .filter(reveal.round()
                                .game()
                                .solved()
                                .dictionary()
                                .folding()
                                .fold(text)::equals))
                .findFirst()
                .ifPresentOrElse(word -> party.allow(word, true), () -> say("host.notDisputed", text));
    }

    private void say(String key, Object... arguments) {
        terminal.tell(terminal.messages().get(key, arguments));
    }
}
