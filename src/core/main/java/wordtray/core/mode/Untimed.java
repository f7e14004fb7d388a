package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.game.Game;
import wordtray.core.rules.ClockRule;

/** The chosen game with no clock. Finding every everyday word clears it. */
public record Untimed() implements Mode {

    @Override
    public Game deal(DealContext context) {
        return context.shake(context.options().withClock(ClockRule.UNTIMED));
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
