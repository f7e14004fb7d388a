package wordtray.core.mode;

import java.util.Set;
import wordtray.core.board.Board;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.puzzle.Difficulty;
import wordtray.core.puzzle.PuzzleMaker;

/** A puzzle that is made on the spot. */
public record FreshPuzzle(Difficulty difficulty) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "FRESH",
            Set.of(Trait.PERSONAL, Trait.IN_CAREER, Trait.OWN_TITLE),
            saved -> new FreshPuzzle(Difficulty.valueOf(saved.detail())));

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        Dealer dealer = context.bundledDealer();
        GameOptions options = context.puzzleOptions().withRules(difficulty.rules());
        Board board = new PuzzleMaker(dealer.words(), options.dice(), dealer.generator()).make(difficulty);
        return context.ownWords().applyTo(dealer.on(board, options));
    }

    @Override
    public String detail() {
        return difficulty.name();
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(this);
    }
}
