package wordtray.cli.host;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import wordtray.cli.terminal.Terminal;
import wordtray.cli.terminal.TextTable;
import wordtray.core.board.Board;
import wordtray.core.board.Face;
import wordtray.core.game.Game;
import wordtray.core.party.Phase;
import wordtray.core.party.Reveal;
import wordtray.core.party.Room;
import wordtray.core.party.Seat;
import wordtray.core.players.Nametag;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoreline;
import wordtray.core.scoring.Standing;
import wordtray.party.Invitation;
import wordtray.service.party.PartyState;
import wordtray.service.party.Request;
import wordtray.text.Messages;

/** Prints what has happened at a party since it last looked. */
final class Commentary {
    private final Terminal terminal;
    private final Messages messages;
    private List<Nametag> players = List.of();
    private Optional<Request> asked = Optional.empty();
    private String address = "";
    private Phase phase = Phase.ENDED;
    private Optional<Reveal> revealed = Optional.empty();

    Commentary(Terminal terminal) {
        this.terminal = terminal;
        this.messages = terminal.messages();
    }

    void follow(PartyState state) {
        List<Nametag> now = state.seats().stream().map(Seat::who).toList();
        now.stream()
                .filter(who -> players.stream().noneMatch(other -> other.is(who.id())))
                .forEach(who -> line("host.joined", messages.games().name(who)));
        players.stream()
                .filter(who -> now.stream().noneMatch(other -> other.is(who.id())))
                .forEach(who -> line("host.removed", messages.games().name(who)));
        players = now;
        printNews(state);
        if (state.phase() == Phase.RESULT && !state.reveal().equals(revealed)) {
            revealed = state.reveal();
            printResult(state, revealed.orElseThrow());
        } else if (state.phase() != phase) {
            printPhase(state);
        }
        phase = state.phase();
        terminal.out().flush();
    }

    /** The request that is next to be answered, and a move to another address. */
    private void printNews(PartyState state) {
        Optional<Request> first = state.requests().stream().findFirst();
        first.filter(_ -> !first.equals(asked))
                .ifPresent(request -> line(
                        "host.asks." + request.kind(),
                        request.kind() == Request.Kind.RETURN ? request.name() : request.seat()));
        asked = first;
        Room room = state.party().room();
        if (!address.isEmpty() && !address.equals(room.address())) {
            line("host.moved", new Invitation(room).link());
        }
        address = room.address();
    }

    private void printPhase(PartyState state) {
        Match match = state.party().match();
        switch (state.phase()) {
            case LOBBY -> line("host.lobby");
            case PAUSED -> line("host.paused", match.round(), match.rounds());
            case RUNNING -> {
                Game game = state.round().orElseThrow().game();
                terminal.line("");
                line(
                        "host.running",
                        match.round(),
                        match.rounds(),
                        messages.games().title(game.kind()));
                Board board = game.solved().board();
                TextTable dice = new TextTable();
                board.faces().stream()
                        .map(Face::label)
                        .gather(Gatherers.windowFixed(board.columns()))
                        .forEach(row -> dice.row(row.toArray()));
                dice.lines().forEach(terminal::line);
            }
            default -> {}
        }
    }

    private void printResult(PartyState state, Reveal reveal) {
        Scoreline totals = state.totals();
        terminal.line("");
        list("host.shared", reveal.cancelled().stream().map(step -> spelling(step, reveal)));
        for (Standing player : reveal.standings()) {
            String words = reveal.scored().stream()
                    .filter(step -> step.finders().contains(player.who()))
                    .map(step -> spelling(step, reveal))
                    .collect(Collectors.joining(", "));
            if (!words.isEmpty()) {
                line("host.found", messages.games().name(player.who()), words);
            }
        }
        list(
                "host.disputed",
                reveal.disputed().stream().filter(word -> !word.allowed()).map(Reveal.Dispute::word));
        list(
                "host.missed",
                reveal.bestMissed().stream().map(answer -> reveal.round().game().spelling(answer.text())));
        TextTable table = new TextTable()
                .row(messages.get("column.name"), messages.get("column.score"), messages.get("column.total"));
        totals.ranked()
                .forEach(score -> table.row(
                        Messages.printable(messages.games().name(score.who())),
                        reveal.scoreline().pointsOf(score.who().id()),
                        score.points()));
        terminal.line("");
        table.lines().forEach(terminal::line);
        terminal.line(messages.results().winner(state.party().match(), state.points(), totals));
        state.awards()
                .forEach(award -> line(
                        "host.award",
                        messages.results().awardTitle(award),
                        messages.games().name(state.current(award.who())),
                        messages.results().awardReason(award)));
        Optional.of(messages.results().wins(state.seatsWithWins()))
                .filter(wins -> state.party().isMatchOver() && !wins.isEmpty())
                .ifPresent(terminal::line);
        line(state.party().isMatchOver() ? "host.again" : "host.next");
    }

    private String spelling(Reveal.Step step, Reveal reveal) {
        return step.shown() ? reveal.round().game().spelling(step.answer().text()) : messages.get("player.hidden");
    }

    private void list(String key, Stream<String> words) {
        String all = words.collect(Collectors.joining(", "));
        if (!all.isEmpty()) {
            line(key, all);
        }
    }

    private void line(String key, Object... arguments) {
        terminal.line(messages.get(key, arguments));
    }
}
