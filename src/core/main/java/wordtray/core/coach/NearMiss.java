package wordtray.core.coach;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;
import wordtray.core.words.SearchLimitException;
import wordtray.core.words.Validator;

/**
 * A missed word that was one step from a word that the player found.
 *
 * @param added the letters of an ending or a beginning, and otherwise none
 */
public record NearMiss(Answer missed, Step step, String found, String added) {

    /** In the order that they are tried, the easiest to see first. */
    public enum Step {
        ENDING,
        BEGINNING,
        INSIDE,
        REVERSAL,
        ANAGRAM,
        ONE_DIE
    }

    private static final int LONGEST_ENDING = 3;
    private static final int LONGEST_BEGINNING = 2;

    /** The near misses of a round, in the order of its missed words. */
    public static List<NearMiss> of(Scorecard card) {
        Validator validator = new Validator(card.puzzle().board(), card.puzzle().rules());
        List<String> found = card.found().stream().map(Answer::text).toList();
        return card.missed().stream()
                .flatMap(missed -> found.stream()
                        .flatMap(word -> between(word, missed, validator).stream())
                        .min(Comparator.comparing(NearMiss::step)
                                .thenComparingInt(miss -> miss.added().length()))
                        .stream())
                .toList();
    }

    /** The shortest ending that makes a missed word from a found one. */
    static Optional<String> ending(Answer missed, Set<String> found) {
        String word = missed.text();
        for (int cut = word.length() - 1; cut > 0 && word.length() - cut <= LONGEST_ENDING; cut--) {
            if (found.contains(word.substring(0, cut))) {
                return Optional.of(word.substring(cut));
            }
        }
        return Optional.empty();
    }

    private static Optional<NearMiss> between(String found, Answer missed, Validator validator) {
        String word = missed.text();
        int extra = word.length() - found.length();
        if (word.startsWith(found) && extra <= LONGEST_ENDING) {
            return Optional.of(new NearMiss(missed, Step.ENDING, found, word.substring(found.length())));
        }
        if (word.endsWith(found) && extra <= LONGEST_BEGINNING) {
            return Optional.of(new NearMiss(missed, Step.BEGINNING, found, word.substring(0, extra)));
        }
        return otherStep(found, missed, validator).map(step -> new NearMiss(missed, step, found, ""));
    }

    private static Optional<Step> otherStep(String found, Answer missed, Validator validator) {
        String word = missed.text();
        if (found.contains(word)) {
            return Optional.of(Step.INSIDE);
        }
        if (found.length() != word.length()) {
            return Optional.empty();
        }
        if (word.contentEquals(new StringBuilder(found).reverse())) {
            return Optional.of(Step.REVERSAL);
        }
        if (Arrays.equals(sortedLetters(word), sortedLetters(found))) {
            return Optional.of(Step.ANAGRAM);
        }
        return differsByOneDie(found, missed, validator) ? Optional.of(Step.ONE_DIE) : Optional.empty();
    }

    private static char[] sortedLetters(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return letters;
    }

    /** One letter is not enough: the other letters must be on the same dice, not somewhere else on the board. */
    private static boolean differsByOneDie(String found, Answer missed, Validator validator) {
        int differences = 0;
        for (int at = 0; at < found.length(); at++) {
            differences += found.charAt(at) == missed.text().charAt(at) ? 0 : 1;
        }
        if (differences != 1) {
            return false;
        }
        try {
            return validator
                    .findStart(found, missed.trace())
                    .filter(path -> path.length() == missed.trace().length())
                    .filter(path -> path.cells().stream()
                                    .filter(cell -> !missed.trace().contains(cell))
                                    .count()
                            == 1)
                    .isPresent();
        } catch (SearchLimitException _) {
            return false;
        }
    }
}
