package wordtray.core.mode;

import java.util.Optional;
import wordtray.core.board.Board;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;

/** Only looks at the words of a board. Nothing is played or kept. */
public record Solve(Board board, RuleSet rules) implements Mode {

    @Override
    public Game deal(DealContext context) {
        GameOptions options = context.classic()
                .withRules(rules)
                .withClock(Preset.forTray(board.rows(), board.columns()).clock());
        return context.ownWords().applyTo(context.dealer().on(board, options));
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
