package wordtray.tools.meanings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordtray.lexicon.language.Definition;
import wordtray.lexicon.language.Inflection;
import wordtray.lexicon.language.Reference;
import wordtray.lexicon.language.Sense;

/**
 * A sense on its way to the files, where its rating becomes a yes or a no.
 *
 * @param uses how often it was met in WordNet's tagged texts
 * @param usual whether there is another reason to think that people mean it
 */
record RatedSense(
        String part,
        Optional<Inflection> origin,
        String gloss,
        Reference source,
        Rating rating,
        double uses,
        boolean usual) {
    static RatedSense of(Sense own) {
        Rating rating = own.offensive() ? Rating.OFFENSIVE : Rating.CLEAN;
        return new RatedSense(own.part(), own.origin(), own.gloss(), own.source(), rating, 0, true);
    }

    static RatedSense of(String part, String gloss, Reference source, Rating rating) {
        return new RatedSense(part, Optional.empty(), gloss, source, rating, 0, true);
    }

    /**
     * Enough senses to show three with the filter on or off. It hides every sense of a flagged word. A word that has
     * only adult senses keeps the first, since that is what it plainly means.
     */
    static List<Sense> keep(List<RatedSense> senses, boolean flagged) {
        List<RatedSense> shown = senses.stream()
                .filter(RatedSense::isClean)
                .limit(Definition.MAX_SENSES)
                .toList();
        if (shown.isEmpty()) {
            shown = senses.stream()
                    .filter(sense -> sense.rating() == Rating.ADULT)
                    .limit(1)
                    .toList();
        }
        List<Sense> kept = new ArrayList<>();
        for (RatedSense sense : senses) {
            boolean hidden = flagged || !shown.contains(sense);
            if (!hidden || kept.size() < Definition.MAX_SENSES) {
                kept.add(new Sense(sense.part, sense.origin, sense.gloss, sense.source, hidden));
            }
        }
        return kept;
    }

    boolean isClean() {
        return rating == Rating.CLEAN;
    }

    RatedSense from(Inflection base) {
        return new RatedSense(part, Optional.of(base), gloss, source, rating, uses, usual);
    }

    RatedSense rated(Rating other) {
        return new RatedSense(part, origin, gloss, source, other, uses, usual);
    }

    RatedSense used(double times) {
        return new RatedSense(part, origin, gloss, source, rating, times, usual);
    }
}
