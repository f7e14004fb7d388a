package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.game.Game;

/** An earlier board again, with the words that it had then. */
public record Replay(Game earlier) implements Mode {

    @Override
    public Game deal(DealContext context) {
        return earlier.alone();
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.REPLAYED);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.REPLAYED;
    }
}
