package wordtray.core.party;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordtray.core.game.GraveWords;
import wordtray.core.rules.RuleSet;
import wordtray.core.words.Dictionary;
import wordtray.core.words.Word;

/** The family filter, for text that guests make up: their names, and words that are not in the dictionary. */
public final class TextScreen {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final String LOOK_ALIKES = "013457@$!";
    private static final String LETTERS = "oieastasi";

    /** A shorter grave word starts or ends too many real names. */
    private static final int TELLING_LENGTH = 4;

    private final Dictionary dictionary;
    private final List<String> grave;

    public TextScreen(Dictionary dictionary, GraveWords grave) {
        this.dictionary = dictionary;
        this.grave = grave.words();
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

    /** An innocent word, such as SPICY, may start with a grave one. */
    private boolean isRude(String word) {
        return grave.contains(word)
                || dictionary
                        .find(word)
                        .map(Word::flagged)
                        .orElseGet(() -> grave.stream()
                                .filter(part -> RuleSet.lengthOf(part) >= TELLING_LENGTH)
                                .anyMatch(part -> word.startsWith(part) || word.endsWith(part)));
    }

    private static String undisguised(String text) {
        String plain = text;
        for (int at = 0; at < LETTERS.length(); at++) {
            plain = plain.replace(LOOK_ALIKES.charAt(at), LETTERS.charAt(at));
        }
        return plain;
    }
}
