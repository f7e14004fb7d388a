package wordtray.tools.words;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;

/** Chooses which spellings to show, where several fold to the same letters. No word is lost. */
record Spellings(Folding folding, Frequencies frequencies, Grammar grammar, Set<String> vocabulary) {
    private static final double FAR_RARER = 1.3;

    /** Above this a word is one such as "die", "ist" or "всё", and not a noun or a slip with the same letters. */
    private static final double FUNCTION_WORD = 5.5;

    List<Word> worthShowing(List<Word> words) {
        return words.stream().collect(Collectors.groupingBy(word -> folding.fold(word.text()))).values().stream()
                .flatMap(alike -> alike.stream().filter(word -> alike.stream().noneMatch(other -> hides(other, word))))
                .toList();
    }

    /** A rare "citta" would be shown beside "città", as if it were as good. */
    private boolean hides(Word other, Word word) {
        if (other.equals(word) || other.tier() != word.tier()) {
            return other.tier().compareTo(word.tier()) < 0;
        }
        if (word.text().replace('ё', 'е').equals(other.text().replace('ё', 'е'))) {
            // Russian may always leave out the dots, and the source has some in the wrong place.
            return !vocabulary.contains(word.text())
                    && frequencies.of(word.text()) < FUNCTION_WORD
                    && (vocabulary.contains(other.text()) || !other.text().contains("ё"));
        }
        return !vocabulary.contains(word.text())
                && (frequencies.of(other.text()) >= frequencies.of(word.text()) + FAR_RARER
                        || isNeedlessCapital(word.text(), other.text()));
    }

    /** Frequencies know no case, so they cannot tell. */
    private boolean isNeedlessCapital(String word, String other) {
        return !word.equals(other)
                && word.equals(Grammar.capitalised(other))
                && (frequencies.of(other) >= FUNCTION_WORD
                        || grammar.plainReadings(word).isEmpty());
    }
}
