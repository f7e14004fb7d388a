package wordtray.core.rivals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import wordtray.core.round.Allowance;
import wordtray.core.round.SolvedBoard;
import wordtray.core.rules.ClockRule;
import wordtray.core.words.Answer;

/** A computer player. It sees some words more readily than others, follows one to its relatives, and slows down. */
public final class Rival {
    /** The longest fixed clock. In a round that goes on for longer, the rivals have run dry. */
    private static final double MOST_SECONDS = 1800;

    private static final double RUN_HASTE = 0.4;
    private static final double RARE_WORD_CHANCE = 0.5;
    private static final int STEM = 3;

    /** A word that the rival knows, and how readily it is seen. */
    private record Sight(Answer answer, double ease) {}

    private record Found(Answer answer, Duration at) {}

    private final Strength strength;
    private final RandomGenerator random;
    private final List<Sight> unseen = new ArrayList<>();
    private final double freshEase;
    private double seconds;

    private Rival(SolvedBoard solved, Strength strength, RandomGenerator random) {
        this.strength = strength;
        this.random = random;
        for (Answer answer : solved.shownAnswers()) {
            if (!answer.word().flagged()
                    && random.nextDouble() < strength.vocabulary(answer.word().tier())) {
                double ease = StrictMath.pow(
                        strength.reach, answer.length() - solved.rules().minLength());
                unseen.add(new Sight(answer, answer.isEveryday() ? ease : ease * RARE_WORD_CHANCE));
            }
        }
        this.freshEase = ease(unseen);
    }

    /** Every word that the rival will find and when, however long the round turns out to be. */
    public static List<Find> play(SolvedBoard solved, Strength strength, RandomGenerator random) {
        return new Rival(solved, strength, random)
                .finds()
                .map(found -> new Find(found.answer().text(), found.at()))
                .toList();
    }

    /** The points that the rival would make alone, with a timed clock of its own to gain on or run out of. */
    static int score(SolvedBoard solved, ClockRule clock, Strength strength, RandomGenerator random) {
        Allowance left = Allowance.of(clock, List.of());
        int points = 0;
        for (Iterator<Found> finds = new Rival(solved, strength, random).finds().iterator(); finds.hasNext(); ) {
            Found found = finds.next();
            if (left.isSpent(found.at())) {
                break;
            }
            left = left.afterWord(found.at());
            points += found.answer().points();
        }
        return points;
    }

    /** Each is looked for only when it is asked for. */
    private Stream<Found> finds() {
        return Stream.iterate(findAfter(Optional.empty()), Optional::isPresent, this::findAfter)
                .map(Optional::orElseThrow);
    }

    private Optional<Found> findAfter(Optional<Found> last) {
        if (unseen.isEmpty()) {
            return Optional.empty();
        }
        List<Sight> run = last.filter(_ -> random.nextDouble() < strength.runChance)
                .map(found -> relatives(found.answer().text()))
                .orElse(List.of());
        // A weak player overlooks even a relative if it is long.
        boolean follows = random.nextDouble() < Math.sqrt(ease(run));
        double search = (1 + seconds / strength.stamina) * Math.sqrt(freshEase / ease(unseen));
        seconds += strength.seconds * (follows ? RUN_HASTE : search) * (0.4 + 1.2 * random.nextDouble());
        if (!(seconds <= MOST_SECONDS)) {
            return Optional.empty();
        }
        Sight seen = draw(follows ? run : unseen);
        unseen.removeIf(sight -> sight.answer().text().equals(seen.answer().text()));
        return Optional.of(new Found(seen.answer(), Duration.ofMillis(Math.round(1000 * seconds))));
    }

    /** Words that begin or end as this one does. */
    private List<Sight> relatives(String word) {
        String start = word.substring(0, Math.min(STEM, word.length()));
        String end = word.substring(word.length() - start.length());
        return unseen.stream()
                .filter(sight -> sight.answer().text().startsWith(start)
                        || sight.answer().text().endsWith(end))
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
