package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;

/**
 * One board of a set that has been saved.
 *
 * @param board from 1; after the last comes the first again
 */
public record SetRound(long set, int board) implements Mode {
    /** @throws SetGoneException if the set has been deleted */
    @Override
    public Game deal(DealContext context) {
        BoardSet saved = context.boardSet(set).orElseThrow(SetGoneException::new);
        Dealer dealer = context.bundledDealer(saved.language());
        return dealer.on(
                saved,
                1 + (board - 1) % saved.boards().size(),
                BoardSet.options(
                        saved.game(), dealer.language(), context.options().familyFilter()));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.CHOSEN);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.SET;
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }

    @Override
    public Mode again() {
        return new SetRound(set, board + 1);
    }
}
