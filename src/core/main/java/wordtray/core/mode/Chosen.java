package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.game.Game;

/** The chosen game, on a board that the player gave. */
public record Chosen(Board board) implements Mode {

    @Override
    public Game deal(DealContext context) {
        return context.ownWords().applyTo(context.dealer().on(board, context.options()));
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.CHOSEN);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.CHOSEN;
    }
}
