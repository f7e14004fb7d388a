package wordtray.service.settings;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.rivals.Strength;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.RuleSet;
import wordtray.core.scoring.Match;
import wordtray.core.scoring.Scoring;
import wordtray.lexicon.files.Import;
import wordtray.lexicon.language.Language;

/** The settings that decide what is dealt, and the values that each may have. */
public final class Settings {
    /** 0 leaves it to the rules. */
    public static final List<Integer> MIN_LENGTHS = List.of(0, 3, 4, 5, 6);

    public static final List<Duration> TIMES = Stream.of(30, 60, 90, 120, 180, 240, 300, 600, 900, 1200, 1800)
            .map(Duration::ofSeconds)
            .toList();
    public static final List<Richness> RICHNESSES = List.of(Richness.FAIR, Richness.ANY, Richness.RICH);

    public static final Setting<Language> LANGUAGE = Setting.oneOf(
                    "language", Language.english(), Language.all(), Language::tag)
            .perPlayer();
    public static final Setting<Optional<Import>> OWN_LIST = inUse("own-words", Import.Kind.WORDS);
    public static final Setting<Optional<Import>> OWN_DICE = inUse("own-dice", Import.Kind.DICE);
    public static final Setting<Boolean> FAMILY_FILTER =
            Setting.flag("family-filter", true).perPlayer();
    /** Whether the dice of a picture puzzle have small letters. */
    public static final Setting<Boolean> LOWER_CASE =
            Setting.flag("lower-case", true).perPlayer();

    public static final Setting<GameType> GAME = Setting.oneOf(
                    "game", GameType.CLASSIC, List.of(GameType.values()), GameType::key)
            .perPlayer();
    public static final Setting<DiceType> DICE = Setting.oneOf(
                    "dice", DiceType.MODERN, List.of(DiceType.values()), DiceType::key)
            .perPlayer();
    public static final Setting<RuleSet> RULES =
            Setting.oneOf("rules", RuleSet.HOUSE, RuleSet.ALL, RuleSet::name).perPlayer();
    public static final Setting<Integer> MIN_LENGTH =
            Setting.oneOf("min-length", 0, MIN_LENGTHS, String::valueOf).perPlayer();
    public static final Setting<ClockRule> CLOCK = Setting.oneOf(
                    "clock", ClockRule.THREE_MINUTES, ClockRule.ALL, ClockRule::name)
            .perPlayer();
    public static final Setting<Duration> TIME = Setting.oneOf(
                    "seconds", ClockRule.THREE_MINUTES.start(), TIMES, time -> Long.toString(time.toSeconds()))
            .perPlayer();
    public static final Setting<Richness> RICHNESS =
            Setting.oneOf("richness", Richness.FAIR, RICHNESSES, Richness::name).perPlayer();

    /** The three seats for rivals. The first is always taken. */
    public static final List<Setting<Optional<Strength>>> RIVALS = List.of(
            rival("rival-1", Optional.of(Strength.BEGINNER)),
            rival("rival-2", Optional.empty()),
            rival("rival-3", Optional.empty()));

    public static final Setting<Scoring> SCORING =
            Setting.oneOf("party-scoring", Scoring.CANCEL, Scoring.FOR_PARTIES, Scoring::name);
    public static final Setting<Duration> LESSON_TIME = Setting.oneOf(
            "lesson-seconds", ClockRule.THREE_MINUTES.start(), TIMES, time -> Long.toString(time.toSeconds()));
    public static final List<Integer> MATCH_LENGTHS =
            IntStream.rangeClosed(1, Match.MOST_ROUNDS).boxed().toList();
    public static final Setting<Integer> ROUNDS = Setting.oneOf("party-rounds", 3, MATCH_LENGTHS, String::valueOf);

    /** The names of those who last played with a pencil, any of which may be empty. */
    public static final Setting<List<String>> PENCIL_NAMES = new Setting<>(
            "table-names",
            List.of(),
            text -> Optional.of(text.isEmpty() ? List.of() : List.of(text.split("\n", -1))),
            names -> String.join("\n", names));

    /** The name that was last typed for a high score or a challenge. */
    public static final Setting<String> LAST_NAME = Setting.text("last-name").perPlayer();

    static final List<Setting<?>> OF_WORDS = List.of(LANGUAGE, OWN_LIST);
    static final List<Setting<?>> OF_GAME =
            List.of(FAMILY_FILTER, GAME, DICE, RULES, MIN_LENGTH, CLOCK, TIME, RICHNESS);

    private Settings() {}

    /** Who may sit in one of the {@link #RIVALS} seats. */
    public static List<Optional<Strength>> rivalChoices(Setting<Optional<Strength>> seat) {
        return rivalChoices(seat.usual());
    }

    private static List<Optional<Strength>> rivalChoices(Optional<Strength> usual) {
        return Stream.concat(
                        Stream.of(usual).filter(Optional::isEmpty),
                        Stream.of(Strength.values()).map(Optional::of))
                .toList();
    }

    private static Setting<Optional<Strength>> rival(String key, Optional<Strength> usual) {
        return Setting.oneOf(
                        key,
                        usual,
                        rivalChoices(usual),
                        seat -> seat.map(Strength::name).orElse("NONE"))
                .perPlayer();
    }

    private static Setting<Optional<Import>> inUse(String key, Import.Kind kind) {
        return new Setting<>(
                key,
                Optional.empty(),
                text -> Optional.of(Import.parse(kind, text)),
                copy -> copy.map(Import::text).orElse(""),
                true);
    }
}
