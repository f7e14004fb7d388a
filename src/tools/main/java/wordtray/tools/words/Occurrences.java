package wordtray.tools.words;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.dice.DiceSet;
import wordtray.core.dice.SeededRandom;
import wordtray.core.rules.Preset;
import wordtray.core.words.Answer;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Solver;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;

/** How often boards spell each word. Boards repeat a small vocabulary, so this is the order to read words in. */
record Occurrences(Map<Word, Long> counts) {
    private static final int ROLLS = 20_000;

    /** Counts the words on raw, seeded rolls of a language's usual 4×4 dice. */
    static Occurrences of(Language language, Dictionary words) {
        DiceSet dice = language.dice(Preset.CLASSIC.dice());
        Solver solver = new Solver(words, Preset.CLASSIC.rules());
        RandomGenerator random = new SeededRandom(1);
        return new Occurrences(Stream.generate(() -> dice.shake(random).board())
                .limit(ROLLS)
                .flatMap(board -> solver.solve(board).stream())
                .collect(Collectors.groupingBy(Answer::word, Collectors.counting())));
    }

    /** The everyday words that the family filter shows, those that boards spell most often first. */
    List<Word> everyday() {
        return counts.keySet().stream()
                .filter(word -> word.tier() == Tier.EVERYDAY && !word.flagged())
                .sorted(Comparator.comparingLong((Word word) -> -of(word)).thenComparing(Word::text))
                .toList();
    }

    long of(Word word) {
        return counts.getOrDefault(word, 0L);
    }

    /** The share of the occurrences of {@link #everyday} words that belong to those which pass a test. */
    double share(Predicate<Word> test) {
        List<Word> everyday = everyday();
        return (double) everyday.stream().filter(test).mapToLong(this::of).sum()
                / everyday.stream().mapToLong(this::of).sum();
    }
}
