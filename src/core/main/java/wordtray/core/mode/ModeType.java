package wordtray.core.mode;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import wordtray.core.game.Game;
import wordtray.core.players.Participant;
import wordtray.core.scoring.Match;

/**
 * What all the rounds of a mode have in common.
 *
 * @param label what they are stored under, so it never changes
 * @param restorer makes the mode of a stored round again
 */
public record ModeType(String label, Set<Trait> traits, Function<Saved, Mode> restorer) {

    /** What was stored of a round, from which its mode is made again. */
    public record Saved(
            Game game, List<Participant> participants, Optional<LocalDate> day, Optional<Match> match, String detail) {}

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public String toString() {
        return label;
    }
}
