package wordtray.tools.words;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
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
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.WordFile;

/** Builds the English word list and its licences from pinned packages. See {@code docs/word-data.md}. */
public final class EnglishWords {

    private static final int SHORT_WORD = 5;
    private static final Pattern SURELY_PROFANE = Pattern.compile("^  ([a-z]+): 2,?$", Pattern.MULTILINE);

    private final Download scowl;
    private final Download wordList;
    private final Download cuss;
    private final Download naughty;

    private EnglishWords(Path downloads) throws IOException {
        scowl = Download.open(
                downloads.resolve("scowl_2020.12.07-2_all.deb"),
                "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718");
        wordList = Download.open(
                downloads.resolve("word-list-4.1.0.tgz"),
                "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb");
        cuss = Download.open(
                downloads.resolve("cuss-2.2.0.tgz"),
                "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f");
        naughty = Download.open(
                downloads.resolve("naughty-words-1.2.0.tgz"),
                "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e");
    }

    /** Takes the folder that holds the packages, and the folder of languages to write to. */
    public static void main(String[] arguments) throws IOException {
        new EnglishWords(Path.of(arguments[0])).write(Path.of(arguments[1], "en"));
    }

    private void write(Path folder) throws IOException {
        Set<String> suspects = suspects();
        Set<String> flagged = FamilyFilter.flagged(suspects, Labels.read("en/innocent"));
        List<Word> words = tiers(flagged).entrySet().stream()
                .map(word -> new Word(word.getKey(), word.getValue(), flagged.contains(word.getKey())))
                .toList();
        try (OutputStream out = Files.newOutputStream(folder.resolve("words.txt.gz"))) {
            WordFile.write(words, out);
        }
        Path licences = Files.createDirectories(folder.resolve("licences"));
        Files.writeString(licences.resolve("scowl.txt"), scowl.text("./usr/share/doc/scowl/copyright"));
        Files.writeString(licences.resolve("word-list.txt"), wordList.text("package/license"));
        Files.writeString(licences.resolve("cuss.txt"), cuss.text("package/license"));
        Files.writeString(licences.resolve("naughty-words.txt"), naughty.text("package/LICENSE"));

        System.out.println(words.size() + " words, "
                + words.stream().filter(Word::flagged).count() + " flagged, "
                + words.stream().collect(Collectors.groupingBy(Word::tier, TreeMap::new, Collectors.counting())));
    }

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

    private Set<String> suspects() throws IOException {
        Set<String> suspects = new HashSet<>(Labels.read("en/offensive"));
        SURELY_PROFANE.matcher(cuss.text("package/index.js")).results().forEach(entry -> suspects.add(entry.group(1)));
        suspects.addAll(List.of(new ObjectMapper().readValue(naughty.text("package/en.json"), String[].class)));
        return suspects;
    }
}
