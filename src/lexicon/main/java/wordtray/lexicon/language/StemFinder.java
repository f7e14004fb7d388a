package wordtray.lexicon.language;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.coach.Stems;
import wordtray.core.threads.Blocking;

/**
 * Finds which of some words come from which. A word comes from its base form. It also comes from a shorter word that it
 * starts or ends with, if its meaning names that word: SKATER is "a person who skates", and says nothing of SKA.
 */
@Blocking
public final class StemFinder {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final int SHORTEST_SOURCE = 3;
    private static final int SHORTEST_AFFIX = 2;
    private static final int LONGEST_AFFIX = 4;

    private final Language language;

    public StemFinder(Language language) {
        this.language = language;
    }

    /** Takes folded words. Each file that has any of them is read once. */
    public Stems find(Set<String> words) {
        Map<String, List<String>> senses = items(Reference.WORDTRAY.folder(), words);
        Map<String, List<String>> forms = items(Meanings.FORMS, words);
        Map<String, String> sources = new HashMap<>();
        for (String word : words) {
            List<Sense> own = senses.getOrDefault(word, List.of()).stream()
                    .map(Sense::decode)
                    .toList();
            List<String> bases = Stream.concat(
                            forms.getOrDefault(word, List.of()).stream()
                                    .map(item -> Reading.decode(word, item).base()),
                            own.stream()
                                    .map(sense ->
                                            sense.origin().map(Inflection::base).orElse(word)))
                    .map(language.folding()::fold)
                    .toList();
            baseOf(word, bases, words)
                    .or(() -> madeFrom(word, own, words))
                    .ifPresent(source -> sources.put(word, source));
        }
        return new Stems(sources);
    }

    /** A word that is first of all a word of its own, as LEFT is, goes with a base only if it spells that base out. */
    private static Optional<String> baseOf(String word, List<String> bases, Set<String> words) {
        return bases.stream()
                .filter(base -> !base.equals(word))
                .filter(base -> !bases.getFirst().equals(word) || (words.contains(base) && word.startsWith(base)))
                .min(Comparator.comparing(base -> !words.contains(base)));
    }

    private Optional<String> madeFrom(String word, List<Sense> senses, Set<String> words) {
        List<String> named = senses.stream()
                .limit(1)
                .flatMap(sense -> WORD.matcher(sense.gloss()).results())
                .map(match -> language.folding().fold(match.group()))
                .toList();
        return language.prefixes().entrySet().stream()
                .filter(prefix -> word.startsWith(prefix.getKey()) && named.contains(prefix.getValue()))
                .map(prefix -> word.substring(prefix.getKey().length()))
                .filter(words::contains)
                .findFirst()
                .or(() -> namedSource(word, named, words));
    }

    private static Optional<String> namedSource(String word, List<String> named, Set<String> words) {
        return IntStream.rangeClosed(SHORTEST_AFFIX, Math.min(LONGEST_AFFIX, word.length() - SHORTEST_SOURCE))
                .boxed()
                .flatMap(affix -> Stream.of(
                        word.substring(affix),
                        word.substring(0, word.length() - affix + 1),
                        word.substring(0, word.length() - affix)))
                .filter(source -> source.length() > SHORTEST_SOURCE || !word.endsWith(source))
                .filter(words::contains)
                .filter(source -> named.stream()
                        .anyMatch(name ->
                                name.startsWith(source) && name.length() <= source.length() + 1 && !name.equals(word)))
                .findFirst();
    }

    private Map<String, List<String>> items(String folder, Set<String> words) {
        Map<String, List<String>> items = new HashMap<>();
        words.stream()
                .collect(Collectors.groupingBy(word -> Meanings.fileOf(folder, word)))
                .forEach((file, wanted) -> {
                    String end = Collections.max(wanted) + "\n";
                    try (Stream<String> lines = language.lines(file)) {
                        lines.takeWhile(line -> line.compareTo(end) < 0).forEach(line -> {
                            String word = line.substring(0, line.indexOf('\t'));
                            if (words.contains(word)) {
                                items.put(
                                        word,
                                        List.of(line.substring(word.length() + 1)
                                                .split("\t")));
                            }
                        });
                    }
                });
        return items;
    }
}
