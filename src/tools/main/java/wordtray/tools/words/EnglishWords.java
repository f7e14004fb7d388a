package wordtray.tools.words;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private static final Pattern SURELY_PROFANE = Pattern.compile("^  ([a-z]+): 2,?$", Pattern.MULTILINE);

    private final Download scowl;
    private final Download wordList;
    private final Download cuss;
    private final Download naughty;
    private final Frequencies frequencies;

    private EnglishWords(Path downloads) throws IOException {
        scowl = Download.open(downloads, "scowl");
        wordList = Download.open(downloads, "word-list");
        cuss = Download.open(downloads, "cuss");
        naughty = Download.open(downloads, "naughty-words");
        frequencies = new Frequencies(Download.open(downloads, "wordfreq"), "en");
    }

    /** Takes the folder that holds the packages, and the folder of languages to write to. */
    public static void main(String[] arguments) throws IOException {
        new EnglishWords(Path.of(arguments[0])).write(Path.of(arguments[1], "en"));
    }

    private void write(Path folder) throws IOException {
        Set<String> suspects = suspects();
        Set<String> flagged = FamilyFilter.flagged(suspects, Labels.read("en/innocent"));
        Map<String, Tier> byLevel = tiers(flagged);
        List<Word> words = heldAgainstUse(byLevel).entrySet().stream()
                .map(word -> new Word(word.getKey(), word.getValue(), flagged.contains(word.getKey())))
                .toList();
        LanguageFolder files = new LanguageFolder(folder);
        files.writeWords(words, _ -> false);
        files.writeSeeded(words.stream()
                .filter(word -> (word.tier() == Tier.EVERYDAY) != (byLevel.get(word.text()) == Tier.EVERYDAY))
                .map(Word::text)
                .toList());
        Path licences = Files.createDirectories(folder.resolve("licences"));
        Files.writeString(licences.resolve("scowl.txt"), scowl.text("./usr/share/doc/scowl/copyright"));
        Files.writeString(licences.resolve("word-list.txt"), wordList.text("package/license"));
        Files.writeString(licences.resolve("cuss.txt"), cuss.text("package/license"));
        Files.writeString(licences.resolve("naughty-words.txt"), naughty.text("package/LICENSE"));

        System.out.println(words.size() + " words, "
                + words.stream().filter(Word::flagged).count() + " flagged, "
                + words.stream().collect(Collectors.groupingBy(Word::tier, TreeMap::new, Collectors.counting())));
    }

    /** Seeded deals count the everyday words of these tiers, so those must not change. */
    private Map<String, Tier> tiers(Set<String> flagged) throws IOException {
        Folding folding = Language.english().folding();
        Set<String> vouchedFor = wordList.text("package/words.txt").lines().collect(Collectors.toSet());
        Map<String, Tier> tiers = new TreeMap<>();

        // Short obscure words turn up on every board, and many of SCOWL's are junk, so they need a second opinion.
        // That list has no rude words at all, so its silence about one says nothing.
        Scowl.levels(scowl, "words", folding).forEach((word, level) -> {
            boolean doubtful = word.length() <= 2 || (word.length() <= SHORT_WORD && Scowl.tier(level) == Tier.OBSCURE);
            if (!doubtful || vouchedFor.contains(word) || flagged.contains(word)) {
                tiers.put(word, Scowl.tier(level));
            }
        });
        // An abbreviation's level says how often it is written, not how well it is known as a word.
        Scowl.levels(scowl, "abbreviations", folding).keySet().stream()
                .filter(vouchedFor::contains)
                .forEach(word -> tiers.putIfAbsent(word, Tier.OBSCURE));

        for (Tier tier : Tier.values()) {
            Labels.read("en/" + tier.name().toLowerCase(Locale.ROOT)).forEach(word -> tiers.put(word, tier));
        }
        tiers.keySet().removeAll(Labels.read("en/removed"));
        return tiers;
    }

    /** A level says how many word lists have a word, which is not how many people use it. */
    private Map<String, Tier> heldAgainstUse(Map<String, Tier> byLevel) throws IOException {
        Map<String, Tier> tiers = new TreeMap<>(byLevel);
        tiers.replaceAll((word, tier) -> tier == Tier.EVERYDAY && !isInUse(word) ? Tier.UNCOMMON : tier);
        Labels.read("en/everyday").forEach(word -> tiers.put(word, Tier.EVERYDAY));
        Labels.read("en/in-use").forEach(word -> tiers.put(word, Tier.EVERYDAY));
        Labels.read("en/little-used").forEach(word -> tiers.put(word, Tier.UNCOMMON));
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

    private Set<String> suspects() throws IOException {
        Set<String> suspects = new HashSet<>(Labels.read("en/offensive"));
        SURELY_PROFANE.matcher(cuss.text("package/index.js")).results().forEach(entry -> suspects.add(entry.group(1)));
        suspects.addAll(List.of(new ObjectMapper().readValue(naughty.text("package/en.json"), String[].class)));
        return suspects;
    }
}
