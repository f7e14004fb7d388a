package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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
import wordtray.tools.words.TierRule.Doubt;

/** Builds the words, tiers and base forms of a language that is not English. See {@code docs/word-data.md}. */
public final class OtherWords {
    /** Most languages have millions of long forms, which boards all but never spell. These have few. */
    private static final Set<String> SHORT_LISTS = Set.of("fr", "es", "de", "nl", "pt");

    private static final Set<String> COMPOUNDING = Set.of("da", "de", "nl", "sv");
    private static final int LONGEST = 16;
    private static final int LONGEST_OBSCURE_FORM = 12;
    private static final double COMMON_PART = 3.3;
    private static final double WORTH_ADDING = 2.0;

    /** Catches the nouns that Italian's small list lacks. */
    private static final double WORTH_ADDING_TO_ITALIAN = 1.5;

    // How far a word's Zipf frequency in English stands above its own. A famous name is nearly as common there.
    private static final double FAMOUS_NAME = -1.5;
    private static final double MOSTLY_ENGLISH = 0.7;
    private static final double ONLY_ENGLISH = 1.5;

    private final Language language;
    private final Folding folding;
    private final Grammar grammar;
    private final WordSource source;
    private final Corrections corrections;
    private final Frequencies frequencies;
    private final Frequencies english;
    private final Pattern vowel;
    private final Map<String, String> roots;

    private OtherWords(Language language, Path downloads, Download wordfreq, Frequencies english) throws IOException {
        String spoken = language.locale().getLanguage();
        this.language = language;
        this.english = english;
        folding = language.folding();
        grammar = new Grammar(spoken);
        source = new WordSource(language.tag(), downloads, grammar);
        corrections = Corrections.of(language.tag());
        frequencies = new Frequencies(wordfreq, spoken.equals("hr") ? "sh" : spoken);
        // R and L make syllables in some languages, as in "vlk" and "prst".
        vowel = Pattern.compile("[aeiouyæøαεηιουωаеиоуыэюяєії" + (spoken.matches("hr|sk|sl") ? "]|.[rl]." : "]"));
        roots = source.read(this::isPlayable);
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
        Scraps scraps = new Scraps(language.tag(), roots, grammar);
        Predicate<String> wanted =
                word -> !corrections.removed().contains(word) && isCommonWord(word) && !scraps.has(word);
        Set<String> listed = roots.keySet().stream().filter(wanted).collect(Collectors.toCollection(HashSet::new));
        Stream.concat(corrections.added().stream(), corrections.vocabulary().stream())
                .filter(this::isPlayable)
                .forEach(listed::add);
        frequencies
                .words()
                .filter(word -> isPlayable(word) && source.listsUnexpanded(word) && wanted.test(word))
                .forEach(listed::add);
        Set<String> frequent = missingFrom(listed).filter(wanted).collect(Collectors.toSet());
        List<Word> words = new Spellings(folding, frequencies, grammar, corrections.vocabulary())
                .worthShowing(
                        rate(Stream.concat(listed.stream(), frequent.stream()).toList()));
        folder.writeWords(words, frequent::contains);
        Map<String, List<String>> forms = forms(words);
        if (!forms.isEmpty()) {
            folder.writeByLetter(Meanings.FORMS, forms);
        }
        System.out.println(language.name() + ": " + frequent.size() + " added, " + forms.size() + " parsed, "
                + words.stream().collect(Collectors.groupingBy(Word::tier, TreeMap::new, Collectors.counting())));
    }

    /** Text without a vowel is an abbreviation or a noise. */
    private boolean isPlayable(String word) {
        if (word.length() > LONGEST && !SHORT_LISTS.contains(language.tag())) {
            return false;
        }
        String folded = folding.fold(word);
        return folded.length() > 1
                && language.canSpell(folded)
                && vowel.matcher(Folding.PLAIN.fold(folded).replace('İ', 'i')).find();
    }

    /** Capitals give most names and abbreviations away. German's list has none, and its grammar calls nouns names. */
    private boolean isCommonWord(String word) {
        return word.chars().skip(hasCapitalNouns() ? 1 : 0).noneMatch(Character::isUpperCase)
                && (hasCapitalNouns()
                        || grammar.readings(word).isEmpty()
                        || !grammar.plainReadings(word).isEmpty());
    }

    private boolean hasCapitalNouns() {
        return language.tag().equals("de");
    }

    /** The words that people write often and a dictionary vouches for, but that the list lacks. */
    private Stream<String> missingFrom(Set<String> listed) {
        Set<String> folded = Stream.concat(listed.stream(), corrections.removed().stream())
                .map(folding::fold)
                .collect(Collectors.toSet());
        TurkishVerbs verbs = new TurkishVerbs(language.tag().equals("tr") ? listed : List.of());
        Compounds compounds = compoundsOf(listed.stream()
                .filter(word -> frequencies.of(word) >= COMMON_PART
                        && grammar.plainReadings(word).stream()
                                .anyMatch(reading -> reading.part().equals("noun"))));
        return frequencies
                .words()
                .flatMap(word -> hasCapitalNouns() ? Stream.of(word, Grammar.capitalised(word)) : Stream.of(word))
                .filter(word -> word.length() > 3 && isPlayable(word) && !folded.contains(folding.fold(word)))
                .filter(word -> isVouchedFor(word, verbs)
                        || (compounds.has(word) && Character.isUpperCase(word.charAt(0)) == hasCapitalNouns()))
                .filter(word -> doubt(word) == Doubt.NONE && !grammar.isAlsoName(word, hasCapitalNouns()));
    }

    private boolean isVouchedFor(String word, TurkishVerbs verbs) {
        return frequencies.of(word) >= (language.tag().equals("it") ? WORTH_ADDING_TO_ITALIAN : WORTH_ADDING)
                && (source.spells(word)
                        || isParsed(word)
                        || verbs.infinitiveOf(word).isPresent());
    }

    private Compounds compoundsOf(Stream<String> parts) {
        return new Compounds(COMPOUNDING.contains(language.tag()) ? parts : Stream.empty());
    }

    /** The Portuguese counts and grammar lean Brazilian, so they cannot vouch for the European list. */
    private boolean isParsed(String word) {
        return !language.tag().equals("pt") && !grammar.plainReadings(word).isEmpty();
    }

    private List<Word> rate(List<String> words) {
        TierRule rule = new TierRule(
                words.stream().filter(word -> frequencies.of(word) > 0).toList(),
                corrections.vocabulary(),
                this::evidence);
        List<Word> rated = words.stream()
                .map(word -> new Word(word, corrections.tiers().getOrDefault(word, rule.of(word)), false))
                .toList();
        Compounds compounds = compoundsOf(
                rated.stream().filter(word -> word.tier() == Tier.EVERYDAY).map(Word::text));
        return rated.stream()
                .map(word -> word.tier() == Tier.OBSCURE && isFamiliar(word.text(), compounds)
                        ? new Word(word.text(), Tier.UNCOMMON, false)
                        : word)
                .filter(word -> word.tier() != Tier.OBSCURE || isWorthItsRoom(word.text()))
                .toList();
    }

    /** A word that was added by name, or a compound of two everyday words, is understood however seldom it is met. */
    private boolean isFamiliar(String word, Compounds compounds) {
        return !corrections.tiers().containsKey(word) && (corrections.added().contains(word) || compounds.has(word));
    }

    private boolean isWorthItsRoom(String obscure) {
        return obscure.length() <= LONGEST_OBSCURE_FORM
                || SHORT_LISTS.contains(language.tag())
                || evidence(obscure).bases().contains(obscure);
    }

    private TierRule.Evidence evidence(String word) {
        List<String> bases =
                grammar.plainReadings(word).stream().map(Reading::base).toList();
        String root = roots.getOrDefault(word, "");
        if (bases.isEmpty()) {
            bases = root.isEmpty() ? source.entriesOf(word) : List.of(root);
        }
        return new TierRule.Evidence(frequencies.of(word), doubt(word), bases);
    }

    private Doubt doubt(String word) {
        double zipf = frequencies.of(word);
        if (zipf == 0
                || zipf >= TierRule.SURE
                || !grammar.plainReadings(word).stream().map(Reading::part).allMatch(Grammar.OPEN::contains)) {
            return Doubt.NONE;
        }
        double lead = english.of(word) - zipf;
        if (lead >= ONLY_ENGLISH) {
            return Doubt.ALL;
        }
        return lead >= MOSTLY_ENGLISH || (lead >= FAMOUS_NAME && isAlsoName(word)) ? Doubt.SOME : Doubt.NONE;
    }

    private boolean isAlsoName(String word) {
        return grammar.isAlsoName(word, hasCapitalNouns())
                || (!hasCapitalNouns() && roots.containsKey(Grammar.capitalised(word)));
    }

    /** The readings of each folded word, those of the commonest base first. */
    private Map<String, List<String>> forms(List<Word> words) {
        Map<String, List<Reading>> readings = new HashMap<>();
        words.forEach(word -> readingsToShip(word.text())
                .forEach(reading -> readings.computeIfAbsent(folding.fold(word.text()), _ -> new ArrayList<>())
                        .add(reading)));
        Comparator<Reading> likeliest = Comparator.comparingDouble((Reading reading) -> -frequencies.of(reading.base()))
                .thenComparing(Reading::base);
        return readings.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        word -> word.getValue().stream()
                                .distinct()
                                .sorted(likeliest)
                                .map(reading -> reading.encode(word.getKey()))
                                .toList()));
    }

    /** The Portuguese grammar may be under the GPL, so it only picks among the spelling dictionary's entries. */
    private List<Reading> readingsToShip(String word) {
        List<Reading> parsed = grammar.plainReadings(word);
        if (!language.tag().startsWith("pt")) {
            return parsed;
        }
        return source.entriesOf(word).stream()
                .filter(entry -> parsed.stream().map(Reading::base).anyMatch(entry::equals))
                .map(entry -> new Reading(Reading.UNKNOWN_PART, entry))
                .toList();
    }
}
