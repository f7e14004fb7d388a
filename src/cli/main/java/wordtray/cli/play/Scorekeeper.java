package wordtray.cli.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine.Help.Ansi;
import wordtray.cli.records.ScoresCommand;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Terminal;
import wordtray.data.game.OwnWords;
import wordtray.data.language.Language;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.ScoreTable;
import wordtray.data.store.Store;
import wordtray.data.store.StoreException;
import wordtray.data.text.InputException;
import wordtray.data.text.PlayerName;
import wordtray.data.text.Wording;

/** Saves the terminal's rounds and takes names for high scores. If it cannot, it says so once, and play goes on. */
final class Scorekeeper {
    private static final int MAX_ASKS = 3;

    private final Store store;
    private final Terminal terminal;

    private final Set<String> told = new HashSet<>();

    Scorekeeper(Store store, Terminal terminal) {
        this.store = store;
        this.terminal = terminal;
    }

    /** The one that the window plays in. */
    Language language() {
        return attemptToGet(() -> store.settings().language(terminal.locale()))
                .orElseGet(() -> Language.nearest(terminal.locale()));
    }

    OwnWords ownWords(Language language) {
        return attemptToGet(() -> store.personal(language.tag()).read()).orElse(OwnWords.NONE);
    }

    void save(PlayedRound round) {
        attempt(() -> store.journal().save(round));
    }

    Optional<ScoreTable> finish(PlayedRound round) {
        Optional<ScoreTable> table = attemptToGet(() -> store.journal().finish(round));
        attempt(() -> store.journal().backUp(round));
        return table;
    }

    /** Asks for a name if the round made the table, and prints the table either way. */
    void announce(PlayedRound round, ScoreTable table, Keyboard keyboard) throws InterruptedException {
        OptionalInt place = table.placeOf(round);
        ScoreTable named = table;
        if (place.isPresent()) {
            terminal.line("\n" + terminal.paint(Ansi.Style.fg_green, Wording.say("scores.made", place.getAsInt())));
            named = askName(table.scores().get(place.getAsInt() - 1).shownName(), keyboard)
                    .flatMap(name -> attemptToGet(() -> store.scores().name(round, name)))
                    .orElse(table);
            attempt(() -> store.journal().backUp(round));
        }
        terminal.line("");
        ScoresCommand.print(named, terminal);
        round.rankingRemark().ifPresent(terminal::line);
    }

    /** Gives nothing if the name on offer is to stand. */
    private Optional<PlayerName> askName(String offered, Keyboard keyboard) throws InterruptedException {
        for (int asks = 0; asks < MAX_ASKS && !keyboard.hasEnded(); asks++) {
            try {
                return keyboard.ask(Messages.say("play.name", offered))
                        .filter(text -> !text.isEmpty())
                        .map(PlayerName::new);
            } catch (InputException problem) {
                terminal.tell(String.valueOf(problem.getMessage()));
            }
        }
        return Optional.empty();
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (StoreException problem) {
            if (told.add(String.valueOf(problem.getMessage()))) {
                terminal.tell(String.valueOf(problem.getMessage()));
            }
        }
    }

    private <T> Optional<T> attemptToGet(Supplier<T> work) {
        List<T> result = new ArrayList<>();
        attempt(() -> result.add(work.get()));
        return result.stream().findFirst();
    }
}
