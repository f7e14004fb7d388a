package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;

/** Only looks at the words of a board. Nothing is played or kept. */
public record Solve(Board board) implements Mode {

    @Override
    public Game deal(DealContext context) {
        Dealer dealer = context.dealer();
        return context.ownWords().applyTo(dealer.on(board, context.options().suiting(board, dealer.language())));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.SOLVED);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.SOLVED;
    }

    @Override
    public boolean isPlayed() {
        return false;
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }
}
