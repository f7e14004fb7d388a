package wordtray.lexicon.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.craft.Target;
import wordtray.core.game.FamilyFilter;
import wordtray.core.threads.Blocking;
import wordtray.core.words.Folding;

/**
 * A language's definitions and base forms. Each folder of them has one sorted file for each first letter, which is read
 * only as far as the word that is asked for, so they cost neither start-up time nor memory.
 */
public final class Meanings {
    /** The folder of {@link Reading}s. English has none, since each of its inflections has senses of its own. */
    public static final String FORMS = "forms";

    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    private final Language language;
    private final FamilyFilter filter;

    @Blocking
    public Meanings(Language language) {
        this.language = language;
        this.filter = language.loadFilter();
    }

    /** The file that holds a folded word: {@link SortedLines} of a word and its items, with tabs between. */
    public static String fileOf(String folder, String word) {
        int first = word.codePointAt(0);
        String name = first <= 'z' ? Character.toString(first) : String.format(Locale.ROOT, "u%04x", first);
        return folder + "/" + name + ".txt.xz";
    }

    /** Takes text in any case. */
    @Blocking
    public Definition define(String text, boolean familyFilter) {
        String word = language.folding().fold(text.strip());
        if (!Folding.isSpellable(word)) {
            return new Definition(word, List.of(), List.of(), lack());
        }
        List<Reading> readings = items(FORMS, word).stream()
                .map(item -> Reading.decode(word, item))
                .filter(reading -> !(familyFilter && isHidden(reading.base())))
                .toList();
        List<Sense> all = senses(Reference.WORDTRAY, word);
        if (all.isEmpty()) {
            all = fromWiktionary(word, readings);
        }
        List<Sense> shown = all.stream()
                .filter(sense -> !familyFilter || isDecent(word, sense))
                .toList();
        if (shown.isEmpty() && !all.isEmpty()) {
            return new Definition(word, shown, List.of(), Definition.Absence.FILTERED);
        }
        return new Definition(
                word,
                shown.stream().limit(Definition.MAX_SENSES).toList(),
                readings.stream()
                        .map(reading -> new Definition.Grammar(reading.part(), origin(word, reading)))
                        .filter(grammar ->
                                grammar.origin().isPresent() || !grammar.part().equals(Reading.UNKNOWN_PART))
                        .distinct()
                        .toList(),
                lack());
    }

    /** A target that has no clue takes one from its meaning, if it has one. */
    public Target withClue(Target target, boolean familyFilter) {
        return target.clue().isEmpty()
                ? target.withClue(define(target.written(), familyFilter)
                        .plainClue()
                        .or(() -> define(target.word(), familyFilter)
                                .plainClue()
                                .filter(_ -> target.written().endsWith(target.word())))
                        .map(clue -> clue.gloss()
                                + clue.inflection()
                                        .filter(name -> !name.equals(Inflection.FORM))
                                        .map(name -> " (" + name + ")")
                                        .orElse(""))
                        .orElse(""))
                : target;
    }

    private Definition.Absence lack() {
        return language.hasMeanings() ? Definition.Absence.UNKNOWN : Definition.Absence.NONE_IN_LANGUAGE;
    }

    private boolean isDecent(String word, Sense sense) {
        return !sense.offensive()
                && Stream.of(
                                Stream.of(word),
                                sense.origin().map(Inflection::base).stream(),
                                WORD.matcher(sense.gloss()).results().map(MatchResult::group))
                        .flatMap(texts -> texts)
                        .noneMatch(this::isHidden);
    }

    private boolean isHidden(String text) {
        return filter.hides(language.folding().fold(text));
    }

    private List<Sense> senses(Reference source, String word) {
        return items(source.folder(), word).stream().map(Sense::decode).toList();
    }

    /** The first sense of each reading's base, then the second of each, and so on. With none, the word's own. */
    private List<Sense> fromWiktionary(String word, List<Reading> readings) {
        List<List<Sense>> each = readings.stream()
                .map(reading -> senses(Reference.WIKTIONARY, language.folding().fold(reading.base())).stream()
                        .filter(sense -> sense.part().equals(reading.part()))
                        .map(sense -> new Sense(
                                sense.part(), origin(word, reading), sense.gloss(), sense.source(), sense.offensive()))
                        .toList())
                .toList();
        List<Sense> mixed = IntStream.range(0, 2 * Definition.MAX_SENSES)
                .boxed()
                .flatMap(rank -> each.stream()
                        .flatMap(senses -> senses.stream().skip(rank).limit(1)))
                .distinct()
                .toList();
        return mixed.isEmpty() ? senses(Reference.WIKTIONARY, word) : mixed;
    }

    private Optional<Inflection> origin(String word, Reading reading) {
        return reading.origin(word, language.folding());
    }

    private List<String> items(String folder, String word) {
        String start = word + "\t";
        try (Stream<String> lines = language.lines(fileOf(folder, word))) {
            return lines.dropWhile(line -> line.compareTo(start) < 0)
                    .findFirst()
                    .filter(line -> line.startsWith(start))
                    .map(line -> List.of(line.substring(start.length()).split("\t")))
                    .orElse(List.of());
        }
    }
}
