package wordtray.data.game;

import java.util.ArrayList;
import java.util.List;
import wordtray.core.round.Richness;
import wordtray.core.rules.ClockRule;
import wordtray.core.rules.Preset;
import wordtray.core.rules.RuleSet;
import wordtray.data.language.Language;
import wordtray.data.text.Wording;

/** Everything that makes two scores comparable. */
public record GameKind(
        int rows, int columns, Source dice, ClockRule clock, RuleSet rules, Richness richness, Source words) {
    /** Classic, Big, Super, Daily or Custom. Being untimed is a way to play a standard game, and leaves it its name. */
    public String name() {
        if (richness.equals(Richness.DAILY)) {
            return Wording.say("kind.daily");
        }
        boolean standard = rows == preset().side()
                && columns == rows
                && changes().size() == (clock.equals(ClockRule.UNTIMED) ? 1 : 0);
        return Wording.say(standard ? "kind." + preset().name() : "kind.custom");
    }

    /** The size, the words, and whatever differs from the standard game, such as {@code 4×4 · English · 1:00}. */
    public String details() {
        List<String> parts = new ArrayList<>(List.of(rows + "×" + columns, words.name()));
        parts.addAll(changes());
        return Wording.printable(String.join(" · ", parts));
    }

    /** The name and the details. */
    public String title() {
        return name() + " " + details();
    }

    /** Whether only some of the words are everyday ones. */
    public boolean hasTiers() {
        return !words.isFile() && new Language(words.id()).hasTiers();
    }

    private Preset preset() {
        return Preset.forTray(rows, columns);
    }

    private List<String> changes() {
        List<String> changes = new ArrayList<>();
        if (!dice.id().equals(preset().dice())) {
            changes.add(dice.isFile() ? dice.name() : Wording.say("kind.dice", dice.name()));
        }
        if (!clock.equals(preset().clock())) {
            changes.add(clock.isFixed() ? Wording.clock(clock.start()) : Wording.say("kind.clock." + clock.name()));
        }
        boolean otherRules = !rules.name().equals(preset().rules().name());
        if (otherRules) {
            changes.add(Wording.say("kind.rules", rules.name()));
        }
        RuleSet usual = otherRules ? RuleSet.named(rules.name()).orElse(rules) : preset().rules();
        if (rules.minLength() != usual.minLength()) {
            changes.add(Wording.say("kind.minLength", rules.minLength()));
        }
        if (richness.equals(Richness.ANY) || richness.equals(Richness.RICH)) {
            changes.add(Wording.say("kind.richness." + richness.name()));
        }
        return changes;
    }
}
