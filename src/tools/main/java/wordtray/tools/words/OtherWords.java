package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Meanings;
import wordtray.lexicon.language.Reading;

/** Builds the words, tiers and base forms of a language that is not English. See {@code docs/word-data.md}. */
public final class OtherWords {
    /** Languages that inflect much have millions of long forms, which boards all but never spell. */
    private static final int LONGEST = 16;

    private static final int LONGEST_OBSCURE = 12;
    private static final double WORTH_ADDING = 2.5;

    /** The Portuguese counts and grammar lean Brazilian, and that list is European. */
    private static final double WORTH_ADDING_FROM_BRAZIL = 3.3;

    private static final double MOSTLY_ENGLISH = 0.7;
    private static final double FAR_RARER = 1.0;

    private final Language language;
    private final Folding folding;
    private final Grammar grammar;
    private final Frequencies frequencies;
    private final Frequencies english;
    private final Pattern vowel;
    private final Map<String, String> roots;
    private final Predicate<String> offensive;

    private OtherWords(Language language, Path downloads, Download wordfreq, Frequencies english) throws IOException {
        String spoken = language.locale().getLanguage();
        this.language = language;
        this.english = english;
        folding = language.folding();
        grammar = new Grammar(spoken);
        frequencies = new Frequencies(wordfreq, spoken.equals("hr") ? "sh" : spoken);
        // R and L make syllables in some languages, as in "vlk" and "prst".
        vowel = Pattern.compile("[aeiouyæøαεηιουωаеиоуыэюяєії" + (spoken.matches("hr|sk|sl") ? "]|.[rl]." : "]"));
        Set<String> shared = language.wasUntiered() ? Set.of() : Labels.read("explicit");
        offensive = Pattern.compile(Stream.concat(labels("offensive").stream(), shared.stream())
                        .collect(Collectors.joining("|")))
                .asMatchPredicate();
        roots = new WordSource(downloads, grammar).read(language.tag(), this::isPlayable);
    }

    /** Takes the folder that holds the packages, the folder of languages to write to, and perhaps some tags. */
    public static void main(String[] arguments) throws IOException {
        Path downloads = Path.of(arguments[0]);
        Download wordfreq = Download.open(downloads, "wordfreq");
        Frequencies english = new Frequencies(wordfreq, "en");
        for (String tag : arguments.length > 2 ? List.of(arguments).subList(2, arguments.length) : Language.tags()) {
            if (!tag.equals("en")) {
                new OtherWords(Language.of(tag), downloads, wordfreq, english)
                        .write(new LanguageFolder(Path.of(arguments[1], tag)));
            }
        }
    }

    private void write(LanguageFolder folder) throws IOException {
        Set<String> removed = labels("removed");
        Scraps scraps = new Scraps(language.tag(), roots, grammar);
        Set<String> listed = Stream.concat(
                        roots.keySet().stream()
                                .filter(word -> !removed.contains(word) && isCommonWord(word) && !scraps.has(word)),
                        labels("added").stream())
                .collect(Collectors.toSet());
        Set<String> missing = language.wasUntiered() ? missingFrom(listed, removed) : Set.of();
        List<Word> words =
                rate(Stream.concat(listed.stream(), missing.stream()).sorted().toList());
        folder.writeWords(language.wasUntiered() ? words : withoutRareSpellings(words), missing::contains);
        if (!missing.isEmpty()) {
            folder.writeSeeded(missing.stream().map(folding::fold).toList());
        }
        Map<String, List<String>> forms = forms(words);
        if (!forms.isEmpty()) {
            folder.writeByLetter(Meanings.FORMS, forms);
        }
        System.out.println(language.name() + ": " + missing.size() + " added, " + forms.size() + " parsed, "
                + words.stream().collect(Collectors.groupingBy(Word::tier, TreeMap::new, Collectors.counting())));
    }

    /** Text without a vowel is an abbreviation or a noise. */
    private boolean isPlayable(String word) {
        if (word.length() > LONGEST && !language.wasUntiered()) {
            return false;
        }
        String folded = folding.fold(word);
        return folded.length() > 1
                && language.canSpell(folded)
                && vowel.matcher(Folding.PLAIN.fold(folded).replace('İ', 'i')).find();
    }

    /** Capitals give most names and abbreviations away. A list that has been released loses no word to the grammar. */
    private boolean isCommonWord(String word) {
        return word.chars().skip(hasCapitalNouns() ? 1 : 0).noneMatch(Character::isUpperCase)
                && (language.wasUntiered()
                        || grammar.readings(word).isEmpty()
                        || !grammar.plainReadings(word).isEmpty());
    }

    private boolean hasCapitalNouns() {
        return language.tag().equals("de");
    }

    /** The words that people write often and the grammar can parse, but that the list lacks. */
    private Set<String> missingFrom(Set<String> listed, Set<String> removed) throws IOException {
        Set<String> folded = Stream.concat(Stream.concat(listed.stream(), removed.stream()), labels("refused").stream())
                .map(folding::fold)
                .collect(Collectors.toSet());
        Stream<String> frequent = frequencies
                .wordsFrom(language.tag().equals("pt") ? WORTH_ADDING_FROM_BRAZIL : WORTH_ADDING)
                .flatMap(word -> hasCapitalNouns() ? Stream.of(word, Grammar.capitalised(word)) : Stream.of(word))
                .filter(word -> word.length() > 3 && isPlayable(word) && !isSuspect(word))
                .filter(word -> !grammar.plainReadings(word).isEmpty());
        return Stream.concat(frequent, labels("frequent").stream())
                .filter(word -> !folded.contains(folding.fold(word)))
                .collect(Collectors.toSet());
    }

    private List<Word> rate(List<String> words) throws IOException {
        TierRule rule = new TierRule(
                words.stream().filter(word -> frequencies.of(word) > 0).toList(), this::evidence);
        Map<String, Tier> corrected = new HashMap<>();
        for (Tier tier : Tier.values()) {
            labels(tier.name().toLowerCase(Locale.ROOT)).forEach(word -> corrected.put(word, tier));
        }
        return words.stream()
                .map(word -> new Word(word, corrected.getOrDefault(word, rule.of(word)), isOffensive(word)))
                .filter(word -> language.wasUntiered()
                        || word.tier() != Tier.OBSCURE
                        || word.text().length() <= LONGEST_OBSCURE)
                .toList();
    }

    /** The plainest spelling is the one that is shown, so a rare "citta" would hide "città". No word is lost. */
    private List<Word> withoutRareSpellings(List<Word> words) {
        Map<String, List<Word>> alike =
                words.stream().collect(Collectors.groupingBy(word -> folding.fold(word.text())));
        return words.stream()
                .filter(word -> alike.getOrDefault(folding.fold(word.text()), List.of()).stream()
                        .noneMatch(other -> other.tier().compareTo(word.tier()) <= 0
                                && frequencies.of(other.text()) >= frequencies.of(word.text()) + FAR_RARER))
                .toList();
    }

    private TierRule.Evidence evidence(String word) {
        List<String> bases =
                grammar.plainReadings(word).stream().map(Reading::base).toList();
        String root = roots.getOrDefault(word, "");
        return new TierRule.Evidence(
                frequencies.of(word), isSuspect(word), bases.isEmpty() && !root.isEmpty() ? List.of(root) : bases);
    }

    private boolean isSuspect(String word) {
        double zipf = frequencies.of(word);
        return zipf > 0
                && zipf < TierRule.SURE
                && grammar.plainReadings(word).stream().map(Reading::part).allMatch(Grammar.OPEN::contains)
                && (english.of(word) >= zipf + MOSTLY_ENGLISH
                        || grammar.isAlsoName(word, hasCapitalNouns())
                        || (!hasCapitalNouns() && roots.containsKey(Grammar.capitalised(word))));
    }

    /** The patterns are in small letters, and Turkish folds i to a capital. */
    private boolean isOffensive(String word) {
        return offensive.test(folding.fold(word).replace('İ', 'i'));
    }

    /** The readings of each folded word, those of the commonest base first. An innocent word names no rude base. */
    private Map<String, List<String>> forms(List<Word> words) {
        Map<String, List<Reading>> readings = new HashMap<>();
        words.forEach(word -> grammar.plainReadings(word.text()).stream()
                .filter(reading -> word.flagged() || !isOffensive(reading.base()))
                .forEach(reading -> readings.computeIfAbsent(folding.fold(word.text()), _ -> new ArrayList<>())
                        .add(reading)));
        Comparator<Reading> likeliest = Comparator.comparingDouble(reading -> -frequencies.of(reading.base()));
        return readings.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        word -> word.getValue().stream()
                                .distinct()
                                .sorted(likeliest)
                                .map(reading -> reading.encode(word.getKey()))
                                .toList()));
    }

    private Set<String> labels(String list) throws IOException {
        return Labels.read(language.tag() + "/" + list);
    }
}
