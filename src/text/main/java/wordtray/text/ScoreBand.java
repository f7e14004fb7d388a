package wordtray.text;

import java.util.ArrayList;
import java.util.List;
import wordtray.core.rules.RuleSet;

/** Word lengths that score alike, and what they score. */
public record ScoreBand(String letters, String points) {
    public static List<ScoreBand> of(RuleSet rules, Messages messages) {
        List<ScoreBand> bands = new ArrayList<>();
        int last = Math.max(rules.minLength(), rules.pointsByLength().size());
        int from = rules.minLength();
        for (int length = from; length <= last; length++) {
            String points = messages.get("progress.points", rules.pointsFor(length));
            if (length == last && rules.longWordRate() == 0) {
                bands.add(new ScoreBand(messages.get("help.letters.more", from), points));
            } else if (rules.pointsFor(length + 1) != rules.pointsFor(length)) {
                bands.add(new ScoreBand(
                        messages.get(from == length ? "lengths.letters" : "help.letters.range", from, length), points));
                from = length + 1;
            }
        }
        if (rules.longWordRate() > 0) {
            bands.add(new ScoreBand(
                    messages.get("help.letters.more", from), messages.get("help.rate", rules.longWordRate())));
        }
        return bands;
    }
}
