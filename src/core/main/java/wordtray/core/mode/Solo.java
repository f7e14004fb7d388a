package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.game.Game;

/** One player, on a fresh shake of the chosen game. */
public record Solo() implements Mode {

    @Override
    public Game deal(DealContext context) {
        return context.shake(context.options());
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return FreshShake.whyUnranked(game);
    }

    @Override
    public Origin origin(Game game) {
        return FreshShake.origin(game);
    }
}
