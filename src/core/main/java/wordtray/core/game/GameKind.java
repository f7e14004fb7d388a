package wordtray.core.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.board.Board;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;

/** Everything that makes two scores comparable. */
public record GameKind(
        int rows, int columns, Source dice, ClockRule clock, RuleSet rules, Richness richness, Source words) {
    /** A way in which a game can differ from the standard one for its tray. */
    public enum Difference {
        DICE,
        CLOCK,
        RULES,
        MIN_LENGTH,
        RICHNESS
    }

    /** Whether only some of its words are everyday ones. In a player's own list, all are. */
    public boolean hasTiers() {
        return !words.isFile();
    }

    public boolean isDaily() {
        return richness.equals(Richness.DAILY);
    }

    /** The standard game that this is, if it is one. Being untimed is a way to play a standard game. */
    public Optional<Preset> preset() {
        boolean standard = rows == nearestPreset().side()
                && columns == rows
                && differences().size() == (clock.equals(ClockRule.UNTIMED) ? 1 : 0);
        return Optional.of(nearestPreset()).filter(_ -> standard);
    }

    /** These rules if a board is of this size, and otherwise those of the standard game for its size. */
    public RuleSet rulesFor(Board board) {
        return board.rows() == rows && board.columns() == columns
                ? rules
                : Preset.forTray(board.rows(), board.columns()).rules();
    }

    public List<Difference> differences() {
        return Stream.of(Difference.values()).filter(this::differsIn).toList();
    }

    private boolean differsIn(Difference difference) {
        Preset preset = nearestPreset();
        boolean otherRules = !rules.name().equals(preset.rules().name());
        RuleSet usualRules = otherRules ? RuleSet.named(rules.name()).orElse(rules) : preset.rules();
        return switch (difference) {
            case DICE -> !dice.id().equals(preset.dice());
            case CLOCK -> !clock.equals(preset.clock());
            case RULES -> otherRules;
            case MIN_LENGTH -> rules.minLength() != usualRules.minLength();
            case RICHNESS -> richness.equals(Richness.ANY) || richness.equals(Richness.RICH);
        };
    }

    private Preset nearestPreset() {
        return Preset.forTray(rows, columns);
    }
}
