package wordtray.core.mode;

import java.util.Set;
import wordtray.core.board.Board;
import wordtray.core.game.Game;

/** The chosen game, on a board that the player gave. */
public record Chosen(Board board) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "CHOSEN",
            Set.of(Trait.PERSONAL, Trait.FEEDS_LEVEL, Trait.IN_CAREER, Trait.SHOWS_HIGH_SCORES),
            saved -> new Chosen(saved.game().solved().board()));

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        return context.ownWords().applyTo(context.dealer().on(board, context.options()));
    }
}
