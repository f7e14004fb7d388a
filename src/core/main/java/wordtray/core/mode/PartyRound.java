package wordtray.core.mode;

import java.util.List;
import java.util.Optional;
import wordtray.core.contest.Contestant;
import wordtray.core.contest.Match;
import wordtray.core.contest.Opponent;
import wordtray.core.game.Dealer;
import wordtray.core.game.Game;
import wordtray.core.rules.RuleSet;

/**
 * One round of a match. It is nobody's own: all who play it are its opponents.
 *
 * @param players with no words yet; a shortest word of 0 stands for the chosen game's
 * @param board the mode that gives its board, if that is not a fresh shake
 */
public record PartyRound(Match match, List<Opponent> players, Optional<Mode> board) implements Mode {
    @Override
    public Game deal(DealContext context) {
        Optional<Game> given =
                board.map(mode -> mode.deal(context)).map(game -> game.alone().withTargets(game.targets()));
        RuleSet usual = given.map(game -> game.kind().rules())
                .orElseGet(() -> context.options().rules());
        int shortest = players.stream()
                .mapToInt(player -> minLength(player, usual))
                .min()
                .orElse(usual.minLength());
        Game game = given.orElseGet(() -> context.shake(context.options().withRules(usual.withMinLength(shortest))));
        // Any other clock would run differently for each player.
        return game.withClock(game.kind().clock().isFixed() ? game.kind().clock() : context.fixedClock())
                .withOpponents(players.stream()
                        .map(player -> seat(player, usual, game, context.dealer()))
                        .toList());
    }

    @Override
    public Optional<Unranked> whyUnranked(Game game) {
        return Optional.of(Unranked.TABLE);
    }

    @Override
    public Origin origin(Game game) {
        return Origin.TABLE;
    }

    @Override
    public Optional<Match> partOf() {
        return Optional.of(match);
    }

    @Override
    public boolean showsHighScores() {
        return false;
    }

    private static int minLength(Opponent player, RuleSet usual) {
        return player.minLength() == 0 ? usual.minLength() : player.minLength();
    }

    private static Opponent seat(Opponent player, RuleSet usual, Game game, Dealer dealer) {
        int minLength = minLength(player, usual);
        List<Opponent.Find> finds =
                player.who() instanceof Contestant.Computer rival ? dealer.play(rival.strength(), game) : List.of();
        return new Opponent(
                player.who(),
                player.input(),
                minLength,
                finds.stream()
                        .filter(find -> RuleSet.lengthOf(find.word()) >= minLength)
                        .toList());
    }
}
