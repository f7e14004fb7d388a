package wordtray.core.party;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordtray.core.game.FamilyFilter;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;

/** The family filter, for text that guests make up: their names, and words that are not in the dictionary. */
public final class TextFilter {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final String LOOK_ALIKES = "013457@$!";
    private static final String LETTERS = "oieastasi";

    /** A shorter grave word starts or ends too many real names. */
    private static final int TELLING_LENGTH = 4;

    private static final int SHORTEST_PART = 3;

    private final Dictionary dictionary;
    private final FamilyFilter filter;

    public TextFilter(Dictionary dictionary, FamilyFilter filter) {
        this.dictionary = dictionary;
        this.filter = filter;
    }

    /** A rude word in the middle of another passes, since Scunthorpe and Yamashita have one. */
    public boolean passes(String text) {
        return Stream.of(text, undisguised(text))
                .flatMap(reading -> Stream.concat(
                        GAP.splitAsStream(reading),
                        Stream.of(GAP.matcher(reading).replaceAll(""))))
                .map(dictionary.folding()::fold)
                .noneMatch(this::isRude);
    }

    /** An innocent word, such as SPICY, may start with a grave one. So may a name, unless the rest is a word too. */
    private boolean isRude(String word) {
        return filter.hides(word)
                || (!dictionary.contains(word)
                        && IntStream.range(SHORTEST_PART, word.length() - SHORTEST_PART + 1)
                                .anyMatch(split -> isCompound(word.substring(0, split), word.substring(split))
                                        || isCompound(word.substring(split), word.substring(0, split))));
    }

    private boolean isCompound(String grave, String rest) {
        return RuleSet.lengthOf(grave) >= TELLING_LENGTH
                && filter.isGrave(grave)
                && (dictionary.contains(rest) || filter.hides(rest));
    }

    private static String undisguised(String text) {
        String plain = text;
        for (int at = 0; at < LETTERS.length(); at++) {
            plain = plain.replace(LOOK_ALIKES.charAt(at), LETTERS.charAt(at));
        }
        return plain;
    }
}
