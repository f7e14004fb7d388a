package wordtray.tools.meanings;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line of one of WordNet's data files: its offset, two codes, its words each with a digit, its pointers, a bar and
 * its gloss.
 *
 * @param id its part of speech's letter, and its offset
 * @param gloss without its examples
 * @param parents the synsets that it is a kind of
 * @param usages those that say how it is used, such as "slang"
 */
record Synset(String id, List<String> words, String gloss, Set<String> parents, Set<String> usages) {
    private static final Pattern POINTER = Pattern.compile(" (@|;u) (\\d{8}) ([nvar]) ");

    static Synset parse(String line) {
        String[] fields = line.split(" ", -1);
        List<String> words = IntStream.range(0, Integer.parseInt(fields[3], 16))
                .mapToObj(index -> fields[4 + 2 * index].replaceFirst("\\(.*", ""))
                .toList();
        String gloss = line.substring(line.indexOf('|') + 1)
                .replaceFirst("[;:,]? *(e\\.g\\.,? *)?\".*", "")
                .replace('`', '\'')
                .replaceFirst("[; ]+$", "")
                .strip();
        // A satellite is an adjective too.
        return new Synset(
                fields[2].replace('s', 'a') + fields[0], words, gloss, pointers(line, "@"), pointers(line, ";u"));
    }

    private static Set<String> pointers(String line, String symbol) {
        return POINTER.matcher(line)
                .results()
                .filter(pointer -> pointer.group(1).equals(symbol))
                .map(pointer -> pointer.group(3) + pointer.group(2))
                .collect(Collectors.toSet());
    }

    /** Whether the word is the first name of this meaning, and the meaning is neither slang nor a trade's. */
    boolean isUsualFor(String word) {
        return words.getFirst().equals(word) && usages.isEmpty() && !gloss.startsWith("(");
    }
}
