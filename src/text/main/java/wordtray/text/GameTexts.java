package wordtray.text;

import java.text.ListFormat;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.game.Game;
import wordtray.core.game.GameKind;
import wordtray.core.game.Targets;
import wordtray.core.history.HistoryItem;
import wordtray.core.history.Ranking;
import wordtray.core.mode.ModeType;
import wordtray.core.mode.Round;
import wordtray.core.mode.Trait;
import wordtray.core.players.FriendId;
import wordtray.core.players.GuestId;
import wordtray.core.players.Nametag;
import wordtray.core.players.ParticipantId;
import wordtray.core.players.Player;
import wordtray.core.players.PlayerId;
import wordtray.core.players.RivalId;
import wordtray.core.players.Side;
import wordtray.core.players.TeamId;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Allowance;
import wordtray.core.round.Ruling;
import wordtray.core.round.Scorecard;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.core.rules.Verdict;
import wordtray.core.scoring.Standing;
import wordtray.core.words.Tier;
import wordtray.lexicon.language.Language;

/** The part of {@link Messages} that speaks of games, their words and their players. */
public final class GameTexts {
    private static final String DOT = " · ";

    private final Messages messages;

    GameTexts(Messages messages) {
        this.messages = messages;
    }

    /** Classic, Big, Super, Daily or Custom. */
    public String name(GameKind kind) {
        return messages.get(
                kind.isDaily()
                        ? "kind.daily"
                        : "kind." + kind.preset().map(Preset::name).orElse("custom"));
    }

    /** What a round is called, which is mostly the name of its kind of game. */
    public String name(ModeType mode, GameKind kind) {
        return mode.has(Trait.OWN_TITLE) ? messages.get("origin." + mode.label()) : name(kind);
    }

    /** The size, the words, and whatever differs from the standard game, such as {@code 4×4 · English · 1:00}. */
    public String details(GameKind kind) {
        return details(kind, kind.differences());
    }

    private String details(GameKind kind, List<GameKind.Difference> named) {
        return Messages.printable(Stream.concat(
                        Stream.of(size(kind.rows(), kind.columns()), words(kind)),
                        named.stream().map(difference -> describe(difference, kind)))
                .collect(Collectors.joining(DOT)));
    }

    /** A round's details, after any day or set. A board that was only solved always names its rules. */
    public String details(Round round) {
        if (!round.mode().isPlayed()) {
            return details(round.game().kind(), List.of(GameKind.Difference.RULES, GameKind.Difference.MIN_LENGTH));
        }
        return round.mode().dailyDate().map(day -> messages.date(day) + DOT).orElse("")
                + round.mode().placeOnTrail().stream()
                        .mapToObj(number -> messages.get("trail.place", number) + DOT)
                        .findFirst()
                        .orElse("")
                + round.game()
                        .targets()
                        .place()
                        .map(place -> place(place) + DOT)
                        .orElse("")
                + (round.isPuzzle() && round.mode().type().has(Trait.OWN_TITLE)
                        ? details(
                                round.game().kind(),
                                round.game().kind().rules().minLength() > RuleSet.HOUSE.minLength()
                                        ? List.of(GameKind.Difference.MIN_LENGTH)
                                        : List.of())
                        : details(round.game().kind()));
    }

    /** A set's name, and which of its boards this is. */
    public String place(Targets.Place place) {
        return Messages.printable(place.name()) + DOT + messages.get("set.place", place.board(), place.boards());
    }

    public String title(GameKind kind) {
        return name(kind) + " " + details(kind);
    }

    public String title(HistoryItem round) {
        return name(round.mode(), round.kind()) + " " + details(round.kind());
    }

    public String title(Round round) {
        return name(round.mode().type(), round.game().kind()) + " " + details(round);
    }

    /** The language, or the player's own list. */
    public String words(GameKind kind) {
        return Language.find(kind.words().id())
                .map(messages::name)
                .orElse(kind.words().name());
    }

    public String size(int rows, int columns) {
        return rows + "×" + columns;
    }

    /** Why a word got 0 points; empty for one that scored. */
    public String reason(Verdict verdict, RuleSet rules) {
        return messages.get("verdict." + verdict, rules.minLength());
    }

    /** A word's points, such as +2, or the reason for none. */
    public String outcome(Ruling ruling, RuleSet rules) {
        return ruling.isAccepted() ? "+" + ruling.points() : reason(ruling.verdict(), rules);
    }

    /** A word's points or the reason for none, among several players, where it may have been shared. */
    public String outcome(Standing.Claim claim, RuleSet rules) {
        if (claim.ruling().isAccepted() && !claim.shared() && claim.points() == 0) {
            return messages.get("player.bonus");
        }
        return claim.shared()
                ? messages.get("player.shared")
                : outcome(new Ruling(claim.ruling().word(), claim.ruling().verdict(), claim.points()), rules);
    }

    /** What a clock has left: time, strikes or guesses. With no limit, it is the time so far. */
    public String allowance(Allowance left, Duration elapsed) {
        if (left.clock().strikes() > 0) {
            return messages.get("left.strikes", left.strikesLeft());
        }
        if (left.clock().guesses() > 0) {
            return messages.get("left.guesses", left.guessesLeft());
        }
        return messages.clock(
                left.clock().isTimed() ? left.timeLeft(elapsed) : elapsed.truncatedTo(ChronoUnit.SECONDS));
    }

    /** How many of the everyday words have been found. Where there are no tiers, they are just words. */
    public String progress(Game game, Scorecard card) {
        return messages.get(
                game.hasTiers() ? "progress" : "progress.plain", card.everydayFound(), card.everydayPossible());
    }

    public String tier(Tier tier) {
        return messages.get("tier." + tier);
    }

    public String strength(Strength strength) {
        return messages.get("rival." + strength);
    }

    public String name(Nametag who) {
        return who.name().isEmpty() ? name(who.id()) : who.name();
    }

    /** What to call someone who has no name of their own. */
    public String name(ParticipantId id) {
        return switch (id) {
            case PlayerId _ -> messages.get("player.you");
            case Side side -> messages.get("player." + side);
            case FriendId(String signature) -> playerName(signature);
            case TeamId(int team) -> messages.get("player.team", team);
            case GuestId(int seat) -> messages.get("player.seat", seat);
            case RivalId(Strength strength, int number) ->
                number == 1 ? strength(strength) : messages.get("rival.another", strength(strength), number);
        };
    }

    /** Such as "Ann, Bo and Cy". */
    public String names(List<Nametag> all) {
        return ListFormat.getInstance(messages.locale(), ListFormat.Type.STANDARD, ListFormat.Style.FULL)
                .format(all.stream().map(this::name).toList());
    }

    public String name(Player player) {
        return player.name().isEmpty() ? messages.get("player.seat", player.number()) : player.name();
    }

    /** A name as it is shown, which is never empty. */
    public String playerName(String name) {
        return name.isEmpty() ? messages.get("name.none") : name;
    }

    /** What to say beside the high scores if a round, or part of its score, does not count there. */
    public Optional<String> remark(Ranking ranking) {
        return ranking.whyNot()
                .map(why -> messages.get("unranked." + why.reason()))
                .or(() -> Optional.of(ranking.addedPoints())
                        .filter(points -> points > 0)
                        .map(points -> messages.get("scores.added", points)));
    }

    private String describe(GameKind.Difference difference, GameKind kind) {
        return switch (difference) {
            case DICE ->
                kind.dice().isFile()
                        ? kind.dice().name()
                        : messages.get("kind.dice." + kind.dice().name());
            case CLOCK ->
                kind.clock().isFixed()
                        ? messages.clock(kind.clock().start())
                        : messages.get("kind.clock." + kind.clock().name());
            case RULES -> messages.get("kind.rules." + kind.rules().name());
            case MIN_LENGTH -> messages.get("kind.minLength", kind.rules().minLength());
            case RICHNESS -> messages.get("kind.richness." + kind.richness().name());
        };
    }
}
