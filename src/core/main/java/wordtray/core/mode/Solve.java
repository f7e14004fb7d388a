package wordtray.core.mode;

import java.util.Set;
import wordtray.core.board.Board;
import wordtray.core.game.Game;
import wordtray.core.game.GameOptions;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;

/** Only looks at the words of a board. Nothing is played or kept. */
public record Solve(Board board, RuleSet rules) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "SOLVED",
            Set.of(Trait.PERSONAL, Trait.OWN_TITLE),
            saved ->
                    new Solve(saved.game().solved().board(), saved.game().kind().rules()));

    @Override
    public ModeType type() {
        return TYPE;
    }

    @Override
    public Game deal(DealContext context) {
        GameOptions options = context.classic()
                .withRules(rules)
                .withClock(Preset.forTray(board.rows(), board.columns()).clock());
        return context.ownWords().applyTo(context.dealer().on(board, options));
    }

    @Override
    public boolean isPlayed() {
        return false;
    }

    @Override
    public Sequel sequel() {
        return new Sequel.SolveAnother();
    }
}
