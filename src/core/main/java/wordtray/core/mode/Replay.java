package wordtray.core.mode;

import java.util.Set;
import wordtray.core.game.Game;

/** An earlier board again, with the words that it had then. Its words have been seen, so it shows no level. */
public record Replay(Game earlier) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "REPLAYED",
            Set.of(Trait.PERSONAL, Trait.IN_CAREER, Trait.SHOWS_HIGH_SCORES),
            saved -> new Replay(saved.game()));

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        return earlier.alone();
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(this);
    }
}
