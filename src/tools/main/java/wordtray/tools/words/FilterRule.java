package wordtray.tools.words;

import java.util.Collection;
import java.util.Comparator;

/** Grades words by a language's lists. An inflection goes with its base, unless it has an innocent base too. */
record FilterRule(Entries grave, Entries rude, Entries innocent) {
    /** How rude a word is, with the worst grade first. */
    enum Grade {
        GRAVE,
        RUDE,
        CLEAN
    }

    /** Takes a folded word, and the folded bases that it is a form of. */
    Grade grade(String word, Collection<String> bases) {
        Grade inherited =
                bases.stream().map(this::listed).max(Comparator.naturalOrder()).orElse(Grade.CLEAN);
        Grade own = listed(word);
        return inherited.compareTo(own) < 0 && !innocent.has(word) ? inherited : own;
    }

    private Grade listed(String word) {
        Grade grade = rude.has(word) ? Grade.RUDE : Grade.CLEAN;
        grade = grave.has(word) ? Grade.GRAVE : grade;
        return grade == Grade.CLEAN || innocent.has(word) ? Grade.CLEAN : grade;
    }
}
