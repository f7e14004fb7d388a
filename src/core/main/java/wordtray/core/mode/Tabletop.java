package wordtray.core.mode;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;

/** Several people write on paper while the clock runs, and their words are typed in afterwards. */
public record Tabletop() implements Mode {

    @Override
    public Game deal(DealContext context) {
        GameOptions chosen = context.options();
        // Any other clock would need to hear the words.
        return context.shake(chosen.clock().isFixed() ? chosen : chosen.withClock(context.fixedClock()));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.TABLE);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.TABLE;
    }

    @Override
    public boolean isOnPaper() {
        return true;
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }

    /** Once the clock has run, there may be words on paper. */
    @Override
    public boolean keepsEmptyRound(Duration elapsed, LocalDate today) {
        return elapsed.isPositive();
    }

    @Override
    public Mode again() {
        return this;
    }
}
