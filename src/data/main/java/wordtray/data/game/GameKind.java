package wordtray.data.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import wordtray.core.rules.RuleSet;
import wordtray.data.text.Wording;

/** Everything that makes two scores comparable. */
public record GameKind(int rows, int columns, Source dice, Duration time, RuleSet rules, Source words) {

    /** Classic or Custom. */
    public String name() {
        boolean classicSize = rows == GameOptions.CLASSIC_SIDE && columns == rows;
        return Wording.say(classicSize && changes().isEmpty() ? "kind.classic" : "kind.custom");
    }

    /** The size, the words, and whatever differs from the classic game, such as {@code 4×4 · English · 1:00}. */
    public String details() {
        List<String> parts = new ArrayList<>(List.of(rows + "×" + columns, words.name()));
        parts.addAll(changes());
        return Wording.printable(String.join(" · ", parts));
    }

    /** The name and the details. */
    public String title() {
        return name() + " " + details();
    }

    private List<String> changes() {
        List<String> changes = new ArrayList<>();
        if (!dice.id().equals(GameOptions.CLASSIC_DICE)) {
            changes.add(dice.isFile() ? dice.name() : Wording.say("kind.dice", dice.name()));
        }
        if (!time.equals(GameOptions.CLASSIC_TIME)) {
            changes.add(Wording.clock(time));
        }
        if (!rules.name().equals(RuleSet.HOUSE.name())) {
            changes.add(Wording.say("kind.rules", rules.name()));
        }
        if (RuleSet.named(rules.name())
                .filter(usual -> usual.minLength() == rules.minLength())
                .isEmpty()) {
            changes.add(Wording.say("kind.minLength", rules.minLength()));
        }
        return changes;
    }
}
