package wordtray.tools.words;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.words.Folding;
import wordtray.lexicon.language.Language;

/**
 * One of the filter's lists. An entry is a word, or a regular expression for whole words.
 *
 * @param words the entries that are plain words, folded
 */
record Entries(Set<String> words, Predicate<String> patterns) {
    static Entries of(Folding folding, Collection<String> entries) {
        Map<Boolean, List<String>> plain =
                entries.stream().map(folding::fold).collect(Collectors.partitioningBy(Folding::isSpellable));
        return new Entries(
                Set.copyOf(plain.getOrDefault(true, List.of())),
                Pattern.compile(String.join("|", plain.getOrDefault(false, List.of())))
                        .asMatchPredicate());
    }

    /** A language's list, with the entries that all languages share. */
    static Entries read(Language language, String list) throws IOException {
        return of(
                language.folding(),
                Stream.concat(Labels.read(list).stream(), Labels.read(language.tag() + "/" + list).stream())
                        .toList());
    }

    boolean has(String folded) {
        return words.contains(folded) || patterns.test(folded);
    }
}
