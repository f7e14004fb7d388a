package wordtray.cli.play;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.PlayerOption;
import wordtray.cli.terminal.Terminal;
import wordtray.core.mode.Mode;
import wordtray.core.mode.Round;
import wordtray.core.mode.Sequel;
import wordtray.core.players.Player;
import wordtray.frontend.options.PlayOptions;
import wordtray.service.Services;
import wordtray.service.players.PlayerService;
import wordtray.service.round.LiveRound;

/** The timed game, round after round. */
@Command(
        name = "play",
        header = "Play against the clock.",
        description = {
            "Type words, several to a line if you like. A line that starts with a digit ends the round.",
            "--player adds a name that is new. Without it, whoever played last plays again.",
            "A dictionary.txt or dice.txt in the current folder is used unless an option names another."
        },
        footer = "%nExamples:%n  wordtray-cli play%n  wordtray-cli play --game big --seconds 240")
public final class PlayCommand implements Callable<Integer> {
    private static final int MAX_ASKS = 3;

    private final Terminal terminal;

    @Mixin
    private final PlayerOption player = new PlayerOption();

    @Mixin
    private final PlayOptions options = new PlayOptions();

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        try (Services services = terminal.services(options.overrides(terminal.folder()))) {
            play(services);
        }
        return CommandLine.ExitCode.OK;
    }

    private void play(Services services) throws InterruptedException {
        services.settings().loadLanguage();
        PlayerService players = services.players();
        Optional<Player> known = player.among(players.all(), terminal.messages());
        known.ifPresent(players::choose);
        services.dealing().requireFiles(terminal.firstUse());
        Mode mode = services.dealing().firstMode();
        // Nobody is added until the other arguments are known to be good.
        player.name().filter(_ -> known.isEmpty()).ifPresent(name -> {
            players.choose(players.enrol(name));
            terminal.tell(terminal.messages().get("play.added", name.text()));
        });
        Keyboard keyboard = Keyboard.listen(terminal);
        do {
            LiveRound round = services.rounds().start(services.rounds().deal(mode));
            Round played = new RoundPrompt(round, players.current(), terminal, keyboard).play();
            new HighScorePrompt(services.scores(), terminal, keyboard).run(played);
            mode = mode.sequel() instanceof Sequel.Play(Mode next) ? next : mode;
        } while (wantsAnother(keyboard));
    }

    /** Only a plain yes or no counts, so that a late word such as YAWN or NET decides nothing. */
    private boolean wantsAnother(Keyboard keyboard) throws InterruptedException {
        for (int asks = 0; asks < MAX_ASKS && !keyboard.hasEnded(); asks++) {
            String answer = keyboard.ask("\n" + terminal.messages().get("play.again"))
                    .orElse("n")
                    .toLowerCase(Locale.ROOT);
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
