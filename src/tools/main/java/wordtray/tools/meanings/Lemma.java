package wordtray.tools.meanings;

import java.util.List;
import java.util.stream.Stream;
import wordtray.lexicon.language.Sense;

/**
 * A base form as one part of speech.
 *
 * @param senses the commonest first
 * @param uses how often it was met in WordNet's tagged texts
 */
record Lemma(String word, String part, List<Sense> senses, int uses) {
    private static final int OUTWEIGHS_OTHERS = 1000;

    /** This lemma with one sense put first, ahead of the word's other parts of speech too. */
    Lemma leadingWith(String text) {
        Sense best = senses.stream()
                .filter(sense -> sense.gloss().contains(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No sense of " + word + " mentions " + text));
        Stream<Sense> first = Stream.of(new Sense(part, "", best.gloss(), false));
        return new Lemma(
                word,
                part,
                Stream.concat(first, senses.stream().filter(sense -> !sense.equals(best)))
                        .toList(),
                OUTWEIGHS_OTHERS);
    }
}
