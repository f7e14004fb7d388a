package wordtray.cli.play;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Messages;
import wordtray.cli.terminal.Terminal;
import wordtray.data.game.Dealer;
import wordtray.data.game.Game;
import wordtray.data.game.GameOptions;
import wordtray.data.game.WordList;
import wordtray.data.language.Language;
import wordtray.data.launch.PlayOptions;
import wordtray.data.store.PlayedRound;
import wordtray.data.store.Store;

/** The timed game, round after round. */
@Command(
        name = "play",
        header = "Play against the clock.",
        description = {
            "Type words, several to a line if you like. A line that starts with a digit ends the round.",
            "A dictionary.txt or dice.txt in the current folder is used unless an option names another."
        },
        footer = "%nExamples:%n  wordtray-cli play%n  wordtray-cli play --game big --seconds 240")
public final class PlayCommand implements Callable<Integer> {
    private static final int MAX_ASKS = 3;

    private final Terminal terminal;

    @Mixin
    private final PlayOptions options = new PlayOptions();

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        try (Store store = terminal.store()) {
            Scorekeeper keeper = new Scorekeeper(store, terminal);
            play(options.language().orElseGet(keeper::language), keeper);
        }
        return CommandLine.ExitCode.OK;
    }

    private void play(Language language, Scorekeeper keeper) throws InterruptedException {
        GameOptions usual = options.change(GameOptions.classic(language), language);
        GameOptions chosen =
                usual.withDice(options.dice(language, terminal.currentFolder()).orElse(usual.dice()));
        WordList words = options.words(language, terminal.currentFolder(), terminal::tell)
                .orElseGet(() -> WordList.bundled(language));
        Dealer dealer = options.dealer(language, words);
        Optional<Game> first = options.firstGame(dealer, chosen);
        Keyboard keyboard = Keyboard.listen(terminal);
        do {
            Game game = keeper.ownWords(language).applyTo(first.orElseGet(() -> dealer.shake(chosen)));
            first = Optional.empty();
            new TypedRound(PlayedRound.begin(game), terminal, keyboard, keeper).play();
        } while (wantsAnother(keyboard));
    }

    /** Only a plain yes or no counts, so that a late word such as YAWN or NET decides nothing. */
    private boolean wantsAnother(Keyboard keyboard) throws InterruptedException {
        for (int asks = 0; asks < MAX_ASKS && !keyboard.hasEnded(); asks++) {
            String answer =
                    keyboard.ask("\n" + Messages.say("play.again")).orElse("n").toLowerCase(Locale.ROOT);
            if (answer.matches("y|yes")) {
                terminal.line("");
                return true;
            }
            if (answer.matches("n|no|q|quit")) {
                return false;
            }
        }
        return false;
    }
}
