package wordtray.core.mode;

import java.util.Set;
import wordtray.core.game.BoardSet;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.rules.ClockRule;

/**
 * One board of a set that has been saved.
 *
 * @param board from 1; after the last comes the first again
 */
public record SetMode(long set, int board) implements Mode {
    /** Whoever made the set knows its words, so it says nothing of their level. */
    public static final ModeType TYPE = new ModeType(
            "SET",
            Set.of(Trait.PERSONAL, Trait.IN_CAREER, Trait.OWN_TITLE),
            saved -> saved.game()
                    .targets()
                    .place()
                    .map(place -> new SetMode(place.set(), place.board()))
                    .orElseThrow());

    @Override
    public ModeType type() {
        return TYPE;
    }
    /** @throws SetGoneException if the set has been deleted */
    @Override
    public Game deal(DealContext context) {
        BoardSet saved = context.boardSet(set).orElseThrow(SetGoneException::new);
        Dealer dealer = context.bundledDealer(saved.language());
        return dealer.on(
                saved,
                1 + (board - 1) % saved.boards().size(),
                BoardSet.options(
                                saved.game(),
                                dealer.language(),
                                context.options().familyFilter())
                        .withClock(ClockRule.UNTIMED));
    }

    @Override
    public Sequel sequel() {
        return new Sequel.Play(new SetMode(set, board + 1));
    }
}
