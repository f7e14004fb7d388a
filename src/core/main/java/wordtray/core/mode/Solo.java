package wordtray.core.mode;

import java.util.Set;
import wordtray.core.game.Game;

/** One player, on a fresh shake of the chosen game. */
public record Solo() implements Mode {
    public static final ModeType TYPE = new ModeType(
            "SHAKEN",
            Set.of(Trait.PERSONAL, Trait.RANKS, Trait.FEEDS_LEVEL, Trait.IN_CAREER, Trait.SHOWS_HIGH_SCORES),
            _ -> new Solo());

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        return context.shake(context.options());
    }
}
