package wordtray.core.mode;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.GameLanguage;
import wordtray.core.game.GameOptions;
import wordtray.core.players.Participant;
import wordtray.core.players.RivalId;
import wordtray.core.round.Richness;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;

/**
 * One round of a match. It is nobody's own, even if a player of this computer has a seat.
 *
 * @param players with no words yet; a shortest word of 0 stands for that of the game
 * @param previous the match's round before this one, whose language, tray, rules and clock a fresh shake keeps
 * @param board the mode that gives its board, if that is not a fresh shake
 */
public record PartyMode(Match match, List<Participant> players, Optional<Round> previous, Optional<Mode> board)
        implements Mode {
    public static final ModeType TYPE = new ModeType(
            "TABLE",
            Set.of(Trait.OWN_TITLE),
            saved -> new PartyMode(saved.match().orElseThrow(), saved.participants(), Optional.empty()));

    /** The first round of a match. */
    public PartyMode(Match match, List<Participant> players, Optional<Mode> board) {
        this(match, players, Optional.empty(), board);
    }

    @Override
    public ModeType type() {
        return TYPE;
    }

    /** A fresh shake has the words of whoever may make the shortest. */
    @Override
    public Game deal(DealContext context) {
        Game game = board.map(mode -> mode.deal(context))
                .map(given -> given.alone().withTargets(given.targets()))
                .orElseGet(() -> shake(context));
        if (!game.targets().isEmpty()) {
            return game.withClock(context.lessonClock());
        }
        // Any other clock would run differently for each player.
        return game.withClock(game.kind().clock().isFixed() ? game.kind().clock() : context.fixedClock());
    }

    @Override
    public List<Participant> seat(Game game, DealContext context) {
        RuleSet usual = board.isPresent() ? game.kind().rules() : usualRules(context);
        return players.stream()
                .map(player -> player.withMinLength(minLength(player, usual)))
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

    private Game shake(DealContext context) {
        RuleSet usual = usualRules(context);
        RuleSet rules = usual.withMinLength(players.stream()
                .mapToInt(player -> minLength(player, usual))
                .min()
                .orElse(usual.minLength()));
        GameOptions options = context.options().withRules(rules);
        if (previous.isEmpty()) {
            return context.shake(options);
        }
        Game before = previous.orElseThrow().game();
        GameKind kind = before.kind();
        GameLanguage language = context.language(before.language());
        GameOptions same = options.withClock(kind.clock())
                .withRichness(kind.richness().equals(Richness.DAILY) ? Richness.FAIR : kind.richness())
                .withDice(
                        kind.dice().isFile()
                                        || !language.diceNames()
                                                .contains(kind.dice().id())
                                ? options.dice()
                                : language.dice(kind.dice().id()));
        return language.tag().equals(context.dealer().language().tag())
                ? context.shake(same)
                : context.bundledDealer(language.tag()).shake(same);
    }

    /** The rules of someone who has no shortest word of their own. */
    private RuleSet usualRules(DealContext context) {
        return previous.map(round -> players.stream()
                        .filter(player ->
                                player.minLength() == 0 && !player.role().child())
                        .map(player -> round.rulesOf(player.id()))
                        .max(Comparator.comparingInt(RuleSet::minLength))
                        .orElse(round.game().kind().rules()))
                .orElse(context.options().rules());
    }

    /** A child may always make words of three letters. */
    private static int minLength(Participant player, RuleSet usual) {
        if (player.minLength() > 0) {
            return player.minLength();
        }
        return player.role().child() ? Math.min(usual.minLength(), RuleSet.HOUSE.minLength()) : usual.minLength();
    }
}
