package wordtray.tools.meanings;

import java.util.List;
import java.util.stream.Stream;

/**
 * A base form as one part of speech.
 *
 * @param senses the commonest first
 */
record Lemma(String word, String part, List<RatedSense> senses) {
    double uses() {
        return senses.stream().mapToDouble(RatedSense::uses).sum();
    }

    /**
     * This lemma with one sense put first, and never hidden. It outweighs the given uses of the word's other senses.
     */
    Lemma leadingWith(String text, double others) {
        RatedSense best = senses.stream()
                .filter(sense -> sense.gloss().contains(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No sense of " + word + " mentions " + text));
        Stream<RatedSense> first = Stream.of(best.rated(Rating.CLEAN).used(others + 1));
        return new Lemma(
                word,
                part,
                Stream.concat(first, senses.stream().filter(sense -> !sense.equals(best)))
                        .toList());
    }

    /** The sense that other words are made from: its first, unless there is a clean one. */
    RatedSense plainest() {
        return senses.stream().filter(RatedSense::isClean).findFirst().orElse(senses.getFirst());
    }
}
