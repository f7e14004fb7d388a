package wordtray.tools.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordtray.core.words.Folding;
import wordtray.core.words.Word;
import wordtray.lexicon.language.FilterFile;
import wordtray.lexicon.language.Language;
import wordtray.lexicon.language.Reading;
import wordtray.tools.words.FilterRule.Grade;

/** Builds each language's family filter from its lists and its words. See {@code docs/word-data.md}. */
public final class FilterTool {
    private final Language language;
    private final LanguageFolder folder;
    private final FilterRule rule;

    /** Words that the lists give by name are kept even if the dictionary lacks them, since a board can spell them. */
    private final Set<String> named = new HashSet<>();

    /** For English, whose grammar is too simple to have a file. */
    private final Map<String, Set<String>> bases = new HashMap<>();

    private FilterTool(Language language, LanguageFolder folder, Path downloads) throws IOException {
        this.language = language;
        this.folder = folder;
        Entries grave = Entries.read(language, "grave");
        Entries rude = Entries.read(language, "rude");
        Stream.concat(grave.words().stream(), rude.words().stream())
                .filter(language::canSpell)
                .forEach(named::add);
        if (language.tag().equals("en")) {
            EnglishProfanity lists = new EnglishProfanity(downloads);
            lists.writeLicences(folder.path().resolve("licences"));
            rude = new Entries(
                    Stream.concat(rude.words().stream(), lists.words()).collect(Collectors.toSet()), rude.patterns());
        }
        rule = new FilterRule(grave, rude, Entries.read(language, "innocent"));
        if (language.tag().equals("en")) {
            Stream.concat(grave.words().stream(), rude.words().stream())
                    .filter(word -> rule.grade(word, List.of()) != Grade.CLEAN)
                    .forEach(base -> EnglishProfanity.forms(base)
                            .forEach(form -> bases.computeIfAbsent(form, _ -> new HashSet<>())
                                    .add(base)));
        }
    }

    /** Takes the folder that holds the packages, the folder of languages, and perhaps some tags. */
    public static void main(String[] arguments) throws IOException {
        for (String tag : arguments.length > 2 ? List.of(arguments).subList(2, arguments.length) : Language.tags()) {
            new FilterTool(Language.of(tag), new LanguageFolder(Path.of(arguments[1], tag)), Path.of(arguments[0]))
                    .write();
        }
    }

    private void write() throws IOException {
        Folding folding = language.folding();
        Map<String, List<Reading>> forms = folder.readForms();
        List<String> lines =
                Stream.concat(named.stream(), language.loadDictionary().words().map(Word::text))
                        .toList()
                        .parallelStream()
                        .flatMap(word -> {
                            Stream<String> parsed = forms.getOrDefault(word, List.of()).stream()
                                    .map(reading -> folding.fold(reading.base()))
                                    .distinct();
                            Grade grade = rule.grade(
                                    word,
                                    Stream.concat(parsed, bases.getOrDefault(word, Set.of()).stream())
                                            .toList());
                            return grade == Grade.CLEAN
                                    ? Stream.<String>empty()
                                    : Stream.of(FilterFile.line(word, grade == Grade.GRAVE));
                        })
                        .distinct()
                        .toList();
        folder.writeFilter(lines);
        System.out.println(language.name() + ": " + lines.size() + " words filtered");
    }
}
