package wordtray.cli.host;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordtray.cli.terminal.Keyboard;
import wordtray.cli.terminal.Terminal;
import wordtray.core.mode.Mode;
import wordtray.core.party.Room;
import wordtray.core.players.Input;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.frontend.options.Commands;
import wordtray.frontend.options.HostOptions;
import wordtray.frontend.options.PlayOptions;
import wordtray.frontend.options.WholeNumber;
import wordtray.party.Hosting;
import wordtray.party.Invitation;
import wordtray.party.Machine;
import wordtray.service.Services;
import wordtray.service.party.LiveParty;
import wordtray.service.party.PartyService;
import wordtray.text.Messages;

/** Hosts a party, with the terminal as its big screen. */
@Command(
        name = "host",
        header = "Host a party that people join from their phones.",
        description = {
            "The first line of output is the address to join. Enter starts a round, and ? lists the other commands.",
            "A match that was cut off is taken up again."
        },
        footer = "%nExamples:%n  wordtray-cli host%n  wordtray-cli host --rounds 3 --scoring every-word --game big")
public final class HostCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private final HostOptions place = new HostOptions();

    @Option(
            names = "--rounds",
            paramLabel = "N",
            converter = Rounds.class,
            description = "The rounds in a match, from 1 (the default) to 7.")
    private @Nullable Integer rounds;

    @Option(
            names = "--scoring",
            paramLabel = "HOW",
            converter = ScoringName.class,
            description = "cancel (the default), every-word or together.")
    private @Nullable Scoring scoring;

    @Option(names = "--new", description = "Start a new party, and leave any match that is waiting.")
    private boolean fresh;

    @Mixin
    private final PlayOptions options = new PlayOptions();

    public HostCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Saving has a thread of its own here, so that no phone waits for the disk. */
    @Override
    public Integer call() throws InterruptedException {
        try (ExecutorService saver = Executors.newSingleThreadExecutor();
                Services services = terminal.services(options.overrides(terminal.folder()), saver);
                Hosting hosting = new Hosting(
                        services.words(),
                        Machine.THIS,
                        terminal.environment().ticker(),
                        terminal.environment().metronome())) {
            services.settings().loadLanguage();
            services.dealing().requireFiles(terminal.firstUse());
            Optional<Mode> firstBoard = Optional.of(services.dealing().firstMode())
                    .filter(_ -> services.settings().overrides().hasFirstBoard());
            LiveParty party = Optional.of(services.parties())
                    .filter(_ -> !fresh)
                    .flatMap(HostCommand::interrupted)
                    .orElseGet(() -> services.parties().open(false));
            Room last = party.state().party().room();
            if (last.takesPhones()) {
                terminal.tell(terminal.messages().get("host.resumed", new Invitation(last).site()));
            }
            plan(party, last.takesPhones(), services);
            hosting.attend(party);
            hosting.listen(party, place.endpoint());
            invite(party.state().party().room(), hosting);
            new HostPrompt(party, firstBoard, terminal)
                    .run(
                            Keyboard.listen(terminal),
                            () -> services.parties().end(party.state().party().token()));
            services.parties().close();
        }
        return CommandLine.ExitCode.OK;
    }

    /** A party that is taken up keeps its match and its last result, unless it can take the options that were given. */
    private void plan(LiveParty party, boolean resumed, Services services) {
        Match match = party.state().party().match();
        Scoring wantedScoring = requireNonNullElse(scoring, resumed ? match.scoring() : Scoring.CANCEL);
        int wantedRounds = requireNonNullElse(rounds, resumed ? match.rounds() : 1);
        boolean differs = wantedScoring != match.scoring() || wantedRounds != match.rounds();
        if (!party.state().party().isUnderWay()) {
            if (differs) {
                party.plan(wantedScoring, wantedRounds);
            }
        } else if (differs
                || services.dealing()
                        .disagreesWith(party.state().round().orElseThrow().game())) {
            terminal.tell(terminal.messages()
                    .get(
                            "host.disagrees",
                            terminal.messages()
                                    .games()
                                    .title(party.state()
                                            .round()
                                            .orElseThrow()
                                            .game()
                                            .kind())));
        }
    }

    /** Only the window can take words from its own keyboard or from paper. */
    private static Optional<LiveParty> interrupted(PartyService parties) {
        return parties.unfinished().stream()
                .filter(party -> party.seats().has(Input.PHONE)
                        && !party.seats().has(Input.PENCIL)
                        && !party.seats().has(Input.KEYBOARD))
                .findFirst()
                .flatMap(party -> parties.resume(party.token()));
    }

    private void invite(Room room, Hosting hosting) {
        Invitation invitation = new Invitation(room);
        terminal.line(invitation.link());
        if (terminal.colour()) {
            drawCode(invitation.squares());
        }
        terminal.line(terminal.messages().get("host.invitation", invitation.site(), room.code()));
        if (place.endpoint().address().isEmpty()) {
            hosting.networks().stream()
                    .filter(other -> !other.address().equals(room.address()))
                    .forEach(other ->
                            terminal.tell(terminal.messages().get("host.otherNetwork", other.name(), other.address())));
        }
    }

    /** Two rows to a line, in black on white whatever the terminal's own colours are. */
    private void drawCode(List<List<Boolean>> squares) {
        for (int top = 0; top < squares.size(); top += 2) {
            List<Boolean> upper = squares.get(top);
            List<Boolean> lower = squares.get(Math.min(top + 1, squares.size() - 1));
            String blocks = IntStream.range(0, upper.size())
                    .mapToObj(x -> String.valueOf(" ▄▀█".charAt((upper.get(x) ? 2 : 0) + (lower.get(x) ? 1 : 0))))
                    .collect(Collectors.joining());
            terminal.line(Ansi.Style.bg_white.on() + terminal.paint(Ansi.Style.fg_black, blocks));
        }
    }

    static final class Rounds extends WholeNumber {
        Rounds() {
            super(1, Match.MOST_ROUNDS);
        }
    }

    static final class ScoringName implements CommandLine.ITypeConverter<Scoring> {
        @Override
        public Scoring convert(String text) {
            return Scoring.FOR_PARTIES.stream()
                    .filter(scoring -> scoring.name().replace('_', '-').equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> Commands.refusal("option.scoring", Messages.excerpt(text)));
        }
    }
}
