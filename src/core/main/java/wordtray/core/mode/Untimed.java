package wordtray.core.mode;

import java.util.Set;
import wordtray.core.game.Game;
import wordtray.core.rules.ClockRule;

/** The chosen game with no clock. Finding every everyday word clears it. */
public record Untimed() implements Mode {
    public static final ModeType TYPE = new ModeType(
            "UNTIMED",
            Set.of(Trait.PERSONAL, Trait.RANKS, Trait.FEEDS_LEVEL, Trait.IN_CAREER, Trait.SHOWS_HIGH_SCORES),
            _ -> new Untimed());

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        return context.shake(context.options().withClock(ClockRule.UNTIMED));
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(this);
    }
}
