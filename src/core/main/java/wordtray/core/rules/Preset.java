package wordtray.core.rules;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The three standard games. Every language has dice under these names. */
public record Preset(String name, String dice, int side, RuleSet rules, ClockRule clock) {
    public static final Preset CLASSIC = new Preset("classic", "modern", 4, RuleSet.HOUSE, ClockRule.THREE_MINUTES);
    public static final Preset BIG =
            new Preset("big", "big", 5, RuleSet.OFFICIAL.withMinLength(4), ClockRule.THREE_MINUTES);
    public static final Preset SUPER =
            new Preset("super", "super", 6, RuleSet.SUPER, ClockRule.fixed(Duration.ofMinutes(4)));
    public static final List<Preset> ALL = List.of(CLASSIC, BIG, SUPER);

    public static Optional<Preset> named(String name) {
        return ALL.stream().filter(preset -> preset.name.equalsIgnoreCase(name)).findFirst();
    }

    /** The game that is played on a tray of this size, or else the classic one. */
    public static Preset forTray(int rows, int columns) {
        return ALL.stream()
                .filter(preset -> preset.side == rows && preset.side == columns)
                .findFirst()
                .orElse(CLASSIC);
    }
}
