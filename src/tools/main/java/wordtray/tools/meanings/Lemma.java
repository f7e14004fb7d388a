package wordtray.tools.meanings;

import java.util.List;
import java.util.stream.Stream;

/**
 * A base form as one part of speech.
 *
 * @param senses the commonest first
 * @param uses how often it was met in WordNet's tagged texts
 */
record Lemma(String word, String part, List<RatedSense> senses, int uses) {
    private static final int OUTWEIGHS_OTHERS = 1000;

    /** This lemma with one sense put first, ahead of the word's other parts of speech too, and never hidden. */
    Lemma leadingWith(String text) {
        RatedSense best = senses.stream()
                .filter(sense -> sense.gloss().contains(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No sense of " + word + " mentions " + text));
        Stream<RatedSense> first = Stream.of(best.rated(Rating.CLEAN));
        return new Lemma(
                word,
                part,
                Stream.concat(first, senses.stream().filter(sense -> !sense.equals(best)))
                        .toList(),
                OUTWEIGHS_OTHERS);
    }

    /** The sense that other words are made from: its first, unless there is a clean one. */
    RatedSense plainest() {
        return senses.stream().filter(RatedSense::isClean).findFirst().orElse(senses.getFirst());
    }
}
