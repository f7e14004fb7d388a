package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.game.Game;

/** What the modes on a fresh shake have in common. It ranks unless a seed could have shown the board beforehand. */
final class FreshShake {
    private FreshShake() {}

    static Optional<Unranked> whyUnranked(Game game) {
        return game.seeded() ? Optional.of(Unranked.SEEDED) : Optional.empty();
    }

    static Origin origin(Game game) {
        return game.seeded() ? Origin.SEEDED : Origin.SHAKEN;
    }
}
