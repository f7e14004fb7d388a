package wordtray.core.mode;

import java.util.List;
import java.util.Optional;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Opponent;
import wordtray.core.contest.Strength;
import wordtray.core.game.Game;

/** The chosen game against computer players. */
public record Rivals(List<Strength> strengths) implements Mode {
    /** The rivals that are seated at a game. */
    static Rivals of(Game game) {
        return new Rivals(game.opponents().stream()
                .map(Opponent::who)
                .filter(Contestant.Computer.class::isInstance)
                .map(rival -> ((Contestant.Computer) rival).strength())
                .toList());
    }

    @Override
    public Game deal(DealContext context) {
        return context.dealer().against(strengths, context.shake(context.options()));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return FreshShake.whyUnranked(game);
    }

    @Override
    public Origin origin(Game game) {
        return FreshShake.origin(game);
    }

    @Override
    public Mode again() {
        return this;
    }
}
