package wordtray.core.history;

import java.util.Optional;
import wordtray.core.mode.Round;
import wordtray.core.mode.Unranked;
import wordtray.core.round.Entry;
import wordtray.core.round.Ruling;
import wordtray.core.rules.ClockRule;

/**
 * Whether a round may make a high score, and with how many points. This is the one place that decides it.
 *
 * @param points the score, less the added points
 * @param addedPoints those from words that the player added to the language
 */
public record Ranking(Optional<Unranked> whyNot, int points, int addedPoints) {
    public static Ranking of(Round round) {
        int added = round.entries().stream()
                .map(Entry::ruling)
                .filter(ruling -> round.game().added().contains(ruling.word()))
                .mapToInt(Ruling::points)
                .sum();
        return new Ranking(
                round.mode().whyUnranked(round.game()).or(() -> helped(round, added)),
                round.scorecard().score() - added,
                added);
    }

    public boolean ranks() {
        return whyNot.isEmpty() && points > 0;
    }

    private static Optional<Unranked> helped(Round round, int addedPoints) {
        ClockRule clock = round.game().kind().clock();
        if (addedPoints > 0 && !clock.isFixed() && !clock.equals(ClockRule.UNTIMED)) {
            // On these clocks a word is worth more than its points.
            return Optional.of(Unranked.ADDED_WORDS);
        }
        return round.hints().asked().isEmpty() ? Optional.empty() : Optional.of(Unranked.HINTS);
    }
}
