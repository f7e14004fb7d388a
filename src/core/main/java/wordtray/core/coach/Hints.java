package wordtray.core.coach;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordtray.core.round.Scorecard;
import wordtray.core.words.Answer;

/**
 * The hints that a player has taken.
 *
 * @param asked the word that each was about, in order; each hint about a word says more than the one before
 */
public record Hints(List<String> asked) {
    public static final Hints NONE = new Hints(List.of());

    public enum Grade {
        FIRST_DIE,
        MEANING,
        WORD
    }

    public record Hint(Answer answer, Grade grade) {}

    public Hints {
        asked = List.copyOf(asked);
    }

    /** The latest hint, until its word is found. */
    public Optional<Hint> current(Scorecard card) {
        return card.missed().stream()
                .filter(answer -> !asked.isEmpty() && answer.text().equals(asked.getLast()))
                .findFirst()
                .map(answer -> new Hint(answer, Grade.values()[Collections.frequency(asked, answer.text()) - 1]));
    }

    /** What asking would give: more about the same word, or else the start of the shortest one that is left. */
    public Optional<Hint> next(Scorecard card) {
        Optional<Hint> current = current(card);
        if (current.isEmpty()) {
            return card.everydayMissed().stream()
                    .min(Comparator.comparingInt(Answer::length))
                    .map(answer -> new Hint(answer, Grade.FIRST_DIE));
        }
        return current.filter(hint -> hint.grade() != Grade.WORD)
                .map(hint -> new Hint(hint.answer(), hint.grade() == Grade.FIRST_DIE ? Grade.MEANING : Grade.WORD));
    }

    /** These hints and the next, if there is one. */
    public Hints ask(Scorecard card) {
        return new Hints(Stream.concat(
                        asked.stream(),
                        next(card).stream().map(hint -> hint.answer().text()))
                .toList());
    }
}
