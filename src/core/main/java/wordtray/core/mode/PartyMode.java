package wordtray.core.mode;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.game.Game;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;

/**
 * One round of a match. It is nobody's own, even if a player of this computer has a seat.
 *
 * @param players with no words yet; a shortest word of 0 stands for that of the game
 * @param board the mode that gives its board, if that is not a fresh shake
 */
public record PartyMode(Match match, List<Participant> players, Optional<Mode> board) implements Mode {
    public static final ModeType TYPE = new ModeType(
            "TABLE",
            Set.of(Trait.OWN_TITLE),
            saved -> new PartyMode(saved.match().orElseThrow(), saved.participants(), Optional.empty()));

    @Override
    public ModeType type() {
        return TYPE;
    }

    /** A fresh shake has the words of whoever may make the shortest. */
    @Override
    public Game deal(DealContext context) {
        Game game = board.map(mode -> mode.deal(context))
                .map(given -> given.alone().withTargets(given.targets()))
                .orElseGet(() -> {
                    RuleSet usual = context.options().rules();
                    int shortest = players.stream()
                            .mapToInt(player -> minLength(player, usual))
                            .min()
                            .orElse(usual.minLength());
                    return context.shake(context.options().withRules(usual.withMinLength(shortest)));
                });
        // Any other clock would run differently for each player.
        return game.withClock(game.kind().clock().isFixed() ? game.kind().clock() : context.fixedClock());
    }

    @Override
    public List<Participant> seat(Game game, DealContext context) {
        RuleSet usual =
                board.isPresent() ? game.kind().rules() : context.options().rules();
        return players.stream()
                .map(player -> new Participant(player.who(), player.input(), minLength(player, usual), List.of()))
                .map(player -> player.id() instanceof RivalId rival
                        ? context.dealer().play(player, rival.strength(), game)
                        : player)
                .toList();
    }

    @Override
    public Optional<Match> partOf() {
        return Optional.of(match);
    }

    @Override
    public Scoring scoring() {
        return match.scoring();
    }

    /** Ending early stops everyone, rivals too. */
    @Override
    public Participant atEnd(Participant participant, Duration elapsed) {
        return participant.until(elapsed);
    }

    @Override
    public Sequel sequel() {
        return new Sequel.BackToParty();
    }

    private static int minLength(Participant player, RuleSet usual) {
        return player.minLength() == 0 ? usual.minLength() : player.minLength();
    }
}
