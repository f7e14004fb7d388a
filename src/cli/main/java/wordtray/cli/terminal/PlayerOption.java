package wordtray.cli.terminal;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wordtray.core.players.Player;
import wordtray.lexicon.input.InputException;
import wordtray.lexicon.input.NameProblem;
import wordtray.lexicon.input.PlayerName;
import wordtray.text.Messages;

/** The command-line option that names a player. Case does not matter. */
public final class PlayerOption {
    @Option(names = "--player", paramLabel = "NAME", description = "One of this computer's players.")
    private @Nullable String name;

    /**
     * The name that was given, if one was.
     *
     * @throws InputException if it is empty, or could be nobody's
     */
    public Optional<PlayerName> name() {
        Optional<PlayerName> given = Optional.ofNullable(name).map(PlayerName::new);
        if (given.filter(checked -> checked.text().isEmpty()).isPresent()) {
            throw new InputException(new NameProblem.PlayerUnnamed());
        }
        return given;
    }

    /** The player who was named, if there is such a one. Someone without a name goes by "Player 1" or the like. */
    public Optional<Player> among(List<Player> players, Messages messages) {
        return name().flatMap(given -> players.stream()
                .filter(player -> messages.games().name(player).equalsIgnoreCase(given.text()))
                .findFirst());
    }
}
