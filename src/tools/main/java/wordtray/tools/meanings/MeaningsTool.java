package wordtray.tools.meanings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Reference;
import wordtray.lexicon.language.Sense;
import wordtray.tools.words.Labels;
import wordtray.tools.words.LanguageFolder;

/** Builds the definitions of every language that has them. See {@code docs/word-data.md}. */
public final class MeaningsTool {
    private final Path downloads;
    private final Path languages;

    private MeaningsTool(Path downloads, Path languages) {
        this.downloads = downloads;
        this.languages = languages;
    }

    /** Takes the folder that holds the packages, and the folder of languages to write to. */
    public static void main(String[] arguments) throws IOException {
        MeaningsTool tool = new MeaningsTool(Path.of(arguments[0]), Path.of(arguments[1]));
        tool.write("en", new EnglishMeanings(Language.english().loadDictionary(), tool.downloads).all());
        Files.writeString(tool.languages.resolve("en/licences/wordnet.txt"), WordNet.licence());
        for (String tag : List.of("de", "es", "fr", "it", "nl", "pl", "pt", "ru")) {
            tool.fromOurOwn(tag, tag);
        }
        tool.fromOurOwn("pt-BR", "pt-BR", "pt");
        tool.fromWiktionary("de", "deu-fra", "deu-pol", "deu-rus", "deu-spa", "deu-swe");
        tool.fromWiktionary("pl", "pol-deu", "pol-eng", "pol-rus", "pol-spa");
        tool.fromWiktionary("sv", "swe-deu", "swe-ell", "swe-fin", "swe-fra");
    }

    /** Takes the folders of our meanings, of which the first to have a word decides. */
    private void fromOurOwn(String tag, String... folders) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String folder : folders) {
            lines.addAll(Labels.lines(MeaningsTool.class, folder + "/plain.txt"));
        }
        write(
                tag,
                new PlainMeanings(
                                Language.of(tag).loadDictionary(),
                                new LanguageFolder(languages.resolve(tag)).readForms(),
                                lines)
                        .all());
    }

    /** Only base forms are defined. The game finds an inflection's senses through its readings. */
    private void fromWiktionary(String tag, String... pairs) throws IOException {
        Dictionary words = Language.of(tag).loadDictionary();
        Map<String, List<Lemma>> byWord = new WikDict(downloads, pairs)
                .lemmas(new Screen(tag + "/screen.txt"))
                .filter(lemma ->
                        words.spellings(words.folding().fold(lemma.word())).contains(lemma.word()))
                .sorted(Comparator.comparingDouble(Lemma::uses).reversed())
                .collect(Collectors.groupingBy(lemma -> words.folding().fold(lemma.word())));
        Map<String, List<Sense>> senses = new HashMap<>();
        byWord.forEach((text, lemmas) -> words.find(text).ifPresent(word -> senses.put(text, keep(word, lemmas))));
        write(tag, senses);
    }

    /** An adult sense is not the plain meaning of a word that has an innocent one as another part of speech. */
    private static List<Sense> keep(Word word, List<Lemma> lemmas) {
        boolean innocent = lemmas.stream().anyMatch(lemma -> lemma.plainest().isClean());
        List<Sense> kept = new ArrayList<>();
        for (Lemma lemma : lemmas) {
            Stream<RatedSense> senses = lemma.senses().stream()
                    .filter(sense -> sense.uses() * 2 >= lemma.plainest().uses())
                    .map(sense -> innocent && !sense.isClean() ? sense.rated(Rating.OFFENSIVE) : sense);
            kept.addAll(RatedSense.keep(senses.toList(), word.flagged()));
        }
        return kept;
    }

    /** A word goes to the folder of its first sense's source, with the senses that belong there. */
    private void write(String tag, Map<String, List<Sense>> senses) throws IOException {
        Map<String, Map<String, List<String>>> folders = new HashMap<>();
        senses.forEach((word, all) -> all.stream()
                .findFirst()
                .map(Sense::source)
                .map(Reference::folder)
                .ifPresent(folder -> folders.computeIfAbsent(folder, _ -> new HashMap<>())
                        .put(
                                word,
                                all.stream()
                                        .filter(sense -> sense.source().folder().equals(folder))
                                        .map(Sense::encode)
                                        .toList())));
        for (Map.Entry<String, Map<String, List<String>>> folder : folders.entrySet()) {
            new LanguageFolder(languages.resolve(tag)).writeByLetter(folder.getKey(), folder.getValue());
            System.out.println(
                    tag + "/" + folder.getKey() + ": " + folder.getValue().size() + " words");
        }
    }
}
