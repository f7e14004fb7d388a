package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.game.FamilyFilter;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;

/** Builds the English word list and its licences from pinned packages. See {@code docs/word-data.md}. */
public final class EnglishWords {

    private static final int SHORT_WORD = 5;
    private static final double EVERYDAY = 2.5;
    private static final double EVERYDAY_INFLECTION = 2.0;
    private static final double WELL_KNOWN_BASE = 3.0;

    private final Download scowl;
    private final Download wordList;

    private final Frequencies frequencies;

    private EnglishWords(Path downloads) throws IOException {
        scowl = Download.open(downloads, "scowl");
        wordList = Download.open(downloads, "word-list");

        frequencies = new Frequencies(Download.open(downloads, "wordfreq"), "en");
    }

    /** Takes the folder that holds the packages, and the folder of languages to write to. */
    public static void main(String[] arguments) throws IOException {
        new EnglishWords(Path.of(arguments[0])).write(Path.of(arguments[1], "en"));
    }

    private void write(Path folder) throws IOException {
        List<Word> words = heldAgainstUse(byLevel()).entrySet().stream()
                .map(word -> new Word(word.getKey(), word.getValue(), false))
                .toList();
        new LanguageFolder(folder).writeWords(words, _ -> false);
        Path licences = Files.createDirectories(folder.resolve("licences"));
        Files.writeString(licences.resolve("scowl.txt"), scowl.text("./usr/share/doc/scowl/copyright"));
        Files.writeString(licences.resolve("word-list.txt"), wordList.text("package/license"));
        System.out.println(words.size() + " words, "
                + words.stream().collect(Collectors.groupingBy(Word::tier, TreeMap::new, Collectors.counting())));
    }

    private Map<String, Tier> byLevel() throws IOException {
        Folding folding = Language.english().folding();
        FamilyFilter filter = Language.english().loadFilter();
        Set<String> vouchedFor = wordList.text("package/words.txt").lines().collect(Collectors.toSet());
        Map<String, Tier> tiers = new TreeMap<>();

        // Short obscure words turn up on every board, and many of SCOWL's are junk, so they need a second opinion.
        // That list has no rude words at all, so its silence about one says nothing.
        Scowl.levels(scowl, "words", folding).forEach((word, level) -> {
            boolean doubtful = word.length() <= 2 || (word.length() <= SHORT_WORD && Scowl.tier(level) == Tier.OBSCURE);
            if (!doubtful || vouchedFor.contains(word) || filter.hides(word)) {
                tiers.put(word, Scowl.tier(level));
            }
        });
        // An abbreviation's level says how often it is written, not how well it is known as a word.
        Scowl.levels(scowl, "abbreviations", folding).keySet().stream()
                .filter(vouchedFor::contains)
                .forEach(word -> tiers.putIfAbsent(word, Tier.OBSCURE));

        return tiers;
    }

    /** A level says how many word lists have a word, which is not how many people use it. */
    private Map<String, Tier> heldAgainstUse(Map<String, Tier> byLevel) throws IOException {
        Map<String, Tier> tiers = new TreeMap<>(byLevel);
        tiers.replaceAll((word, tier) -> tier == Tier.EVERYDAY && !isInUse(word) ? Tier.UNCOMMON : tier);
        Corrections corrections = Corrections.of("en");
        corrections
                .added()
                .forEach(word ->
                        tiers.merge(word, Tier.UNCOMMON, (old, _) -> old == Tier.EVERYDAY ? old : Tier.UNCOMMON));
        corrections.vocabulary().forEach(word -> tiers.put(word, Tier.EVERYDAY));
        tiers.putAll(corrections.tiers());
        tiers.keySet().removeAll(corrections.removed());
        return tiers;
    }

    private boolean isInUse(String word) {
        String stem = word.replaceFirst("(ies|ied|es|s|ed|ing)$", "");
        return frequencies.of(word) >= EVERYDAY
                || (frequencies.of(word) >= EVERYDAY_INFLECTION
                        && !stem.equals(word)
                        && Stream.of(stem, stem + "e", stem + "y", stem.replaceFirst("(.)\\1$", "$1"))
                                .anyMatch(base -> frequencies.of(base) >= WELL_KNOWN_BASE));
    }
}
