package wordtray.core.mode;

import java.util.List;
import java.util.Set;
import wordtray.core.game.Game;
import wordtray.core.game.ShareCode;
import wordtray.core.players.FriendId;
import wordtray.core.players.Participant;

/** The board of a friend's code, under its rules and clock. */
public record Shared(ShareCode code) implements Mode {
    public static final ModeType TYPE =
            new ModeType("SHARED", Set.of(Trait.PERSONAL, Trait.FEEDS_LEVEL, Trait.IN_CAREER), Shared::restore);

    private static Mode restore(ModeType.Saved saved) {
        ShareCode code = saved.game().code();
        Participant last = saved.participants().getLast();
        return new Shared(last.id() instanceof FriendId friend ? code.from(friend.signature(), last.words()) : code);
    }

    @Override
    public ModeType type() {
        return TYPE;
    }

    /** A code that holds today's daily board counts as that. */
    @Override
    public Mode resolve(DealContext context) {
        return Daily.inCode(code, context.language(code.language()), context.today())
                .<Mode>map(daily -> daily)
                .orElse(this);
    }

    @Override
    public Game deal(DealContext context) {
        return context.dealerForCode(code.language())
                .on(code.board(), context.classic().withRules(code.rules()).withClock(code.clock()));
    }

    @Override
    public List<Participant> seat(Game game, DealContext context) {
        return context.selfAgainst(code.challenge(), game);
    }

    @Override
    public boolean answersChallenge() {
        return code.challenge().isPresent();
    }
}
