package wordtray.cli.play;

import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.records.ScoresCommand;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Terminal;
import wordtray.core.history.Ranking;
import wordtray.core.history.ScoreTable;
import wordtray.core.mode.Round;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.PlayerName;
import wordtray.service.history.ScoreService;
import wordtray.text.Messages;

/** Asks for a name if a round has made a high score, and prints the table either way. */
record HighScorePrompt(ScoreService scores, Terminal terminal, Keyboard keyboard) {
    private static final int MAX_ASKS = 3;

    /** It says nothing if the store cannot be read. */
    void run(Round round) throws InterruptedException {
        Optional<ScoreTable> stored = scores.tableOf(round);
        if (stored.isEmpty()) {
            return;
        }
        ScoreTable table = stored.get();
        Messages messages = terminal.messages();
        OptionalInt place = table.placeOf(round.token());
        if (place.isPresent()) {
            terminal.line("\n" + terminal.paint(Ansi.Style.fg_green, messages.get("scores.made", place.getAsInt())));
            askName(messages.games()
                            .playerName(table.scores().get(place.getAsInt() - 1).name()))
                    .ifPresent(name -> scores.name(round, name));
            table = scores.tableOf(round).orElse(table);
        }
        terminal.line("");
        ScoresCommand.print(table, terminal);
        messages.games().remark(Ranking.of(round)).ifPresent(terminal::line);
    }

    /** Gives nothing if the name on offer is to stand. */
    private Optional<PlayerName> askName(String offered) throws InterruptedException {
        for (int asks = 0; asks < MAX_ASKS && !keyboard.hasEnded(); asks++) {
            try {
                return keyboard.ask(terminal.messages().get("play.name", offered))
                        .filter(text -> !text.isEmpty())
                        .map(PlayerName::new);
            } catch (InputException problem) {
                terminal.tell(terminal.messages().problems().describe(problem));
            }
        }
        return Optional.empty();
    }
}
