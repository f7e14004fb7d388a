package wordtray.core.contest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import wordtray.core.round.Puzzle;
import wordtray.core.words.Answer;

/** A computer player. It sees short and common words first, follows one word to its relatives, and slows down. */
public final class Rival {
    /** The longest fixed clock. In a round that goes on for longer, the rivals have run dry. */
    private static final double MOST_SECONDS = 1800;

    /** After so long, a word takes twice the time that it took at first. */
    private static final double TIRING_SECONDS = 200;

    private static final double RUN_CHANCE = 0.55;
    private static final double RUN_HASTE = 0.4;
    private static final double RARE_WORD_CHANCE = 0.5;
    private static final int STEM = 3;

    /** A word that the rival knows, and how readily it is seen. */
    private record Sight(String word, double ease) {}

    private final Strength strength;
    private final RandomGenerator random;
    private final List<Sight> unseen = new ArrayList<>();

    private Rival(Puzzle puzzle, Strength strength, RandomGenerator random) {
        this.strength = strength;
        this.random = random;
        for (Answer answer : puzzle.shownAnswers()) {
            if (!answer.word().flagged()
                    && random.nextDouble() < strength.vocabulary(answer.word().tier())) {
                double ease = Math.pow(
                        strength.reach, answer.length() - puzzle.rules().minLength());
                unseen.add(new Sight(answer.text(), answer.isEveryday() ? ease : ease * RARE_WORD_CHANCE));
            }
        }
    }

    /** Every word that the rival will find and when, however long the round turns out to be. */
    public static List<Opponent.Find> play(Puzzle puzzle, Strength strength, RandomGenerator random) {
        return new Rival(puzzle, strength, random).finds();
    }

    private List<Opponent.Find> finds() {
        List<Opponent.Find> finds = new ArrayList<>();
        double fresh = ease(unseen);
        double seconds = 0;
        while (!unseen.isEmpty()) {
            List<Sight> run = finds.isEmpty() || random.nextDouble() >= RUN_CHANCE
                    ? List.of()
                    : relatives(finds.getLast().word());
            // A weak player overlooks even a relative if it is long.
            boolean follows = random.nextDouble() < Math.sqrt(ease(run));
            double search = (1 + seconds / TIRING_SECONDS) * Math.sqrt(fresh / ease(unseen));
            seconds += strength.seconds * (follows ? RUN_HASTE : search) * (0.4 + 1.2 * random.nextDouble());
            if (!(seconds <= MOST_SECONDS)) {
                break;
            }
            Sight seen = draw(follows ? run : unseen);
            unseen.remove(seen);
            finds.add(new Opponent.Find(seen.word(), Duration.ofMillis(Math.round(1000 * seconds))));
        }
        return finds;
    }

    /** Words that begin or end as this one does. */
    private List<Sight> relatives(String word) {
        String start = word.substring(0, Math.min(STEM, word.length()));
        String end = word.substring(word.length() - start.length());
        return unseen.stream()
                .filter(sight -> sight.word().startsWith(start) || sight.word().endsWith(end))
                .toList();
    }

    private Sight draw(List<Sight> sights) {
        double left = random.nextDouble() * ease(sights);
        for (Sight sight : sights) {
            left -= sight.ease();
            if (left < 0) {
                return sight;
            }
        }
        return sights.getLast();
    }

    private static double ease(List<Sight> sights) {
        return sights.stream().mapToDouble(Sight::ease).sum();
    }
}
