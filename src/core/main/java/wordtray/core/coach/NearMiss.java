package wordtray.core.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;

/** A missed word that is of one family with a word that the player found, or is that word backwards. */
public record NearMiss(Answer missed, Habit habit, String found) {
    /** The near misses of a round, in the order of its missed words. */
    public static List<NearMiss> of(Scorecard card, Stems stems) {
        Map<String, List<String>> families =
                card.found().stream().map(Answer::text).collect(Collectors.groupingBy(stems::of));
        Set<String> found = card.found().stream().map(Answer::text).collect(Collectors.toSet());
        return card.missed().stream()
                .flatMap(missed -> inFamily(missed, families.getOrDefault(stems.of(missed.text()), List.of()))
                        .or(() -> reversed(missed, found))
                        .stream())
                .toList();
    }

    /** The letters that were added to the word that was found, if that is all that differs. */
    public Optional<String> added() {
        String word = missed.text();
        if (habit == Habit.ENDINGS && word.startsWith(found)) {
            return Optional.of(word.substring(found.length()));
        }
        return habit == Habit.BEGINNINGS && word.endsWith(found)
                ? Optional.of(word.substring(0, word.length() - found.length()))
                : Optional.empty();
    }

    private static Optional<NearMiss> inFamily(Answer missed, List<String> family) {
        return family.stream()
                .map(found -> new NearMiss(
                        missed, missed.text().indexOf(found) > 0 ? Habit.BEGINNINGS : Habit.ENDINGS, found))
                .min(Comparator.comparingInt(
                        miss -> miss.added().map(String::length).orElse(Integer.MAX_VALUE)));
    }

    private static Optional<NearMiss> reversed(Answer missed, Set<String> found) {
        return Optional.of(new StringBuilder(missed.text()).reverse().toString())
                .filter(found::contains)
                .map(word -> new NearMiss(missed, Habit.REVERSALS, word));
    }
}
