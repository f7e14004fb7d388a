package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.game.Game;
import wordtray.core.game.RoundCode;

/** The board of a friend's code, under its rules and clock.  */
public record Shared(RoundCode code) implements Mode {

    @Override
    public Game deal(DealContext context) {
        return context.dealerForCode(code.language())
                .on(code.board(), context.classic().withRules(code.rules()).withClock(code.clock()))
                .against(code.challenge());
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.SHARED);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.SHARED;
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }
}
