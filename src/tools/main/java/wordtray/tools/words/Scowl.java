package wordtray.tools.words;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wordtray.core.words.Folding;
import wordtray.core.words.Tier;

/** The levels that SCOWL gives its words: the lower, the better known. */
final class Scowl {

    private static final int HIGHEST_LEVEL = 80;

    /** The Australian lists are left out, because they put slang among the commonest words. */
    private static final Pattern LIST = Pattern.compile(".*/(?!australian)\\w+-(\\w+)\\.(\\d+)");

    private Scowl() {}

    /** @param kind {@code words} or {@code abbreviations}; names, capitals and contractions are other kinds */
    static Map<String, Integer> levels(Download scowl, String kind, Folding folding) {
        Map<String, Integer> levels = new TreeMap<>();
        for (String path : scowl.files().keySet()) {
            Matcher list = LIST.matcher(path);
            if (list.matches() && list.group(1).equals(kind) && Integer.parseInt(list.group(2)) <= HIGHEST_LEVEL) {
                scowl.text(path)
                        .lines()
                        .filter(word -> word.length() > 1 && word.equals(word.toLowerCase(Locale.ROOT)))
                        .map(folding::fold)
                        .filter(Folding::isSpellable)
                        .forEach(word -> levels.merge(word, Integer.valueOf(list.group(2)), Math::min));
            }
        }
        return levels;
    }

    static Tier tier(int level) {
        if (level <= 40) {
            return Tier.EVERYDAY;
        }
        return level <= 60 ? Tier.UNCOMMON : Tier.OBSCURE;
    }
}
