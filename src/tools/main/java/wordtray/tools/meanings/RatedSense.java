package wordtray.tools.meanings;

import wordtray.lexicon.language.Sense;

/** A sense on its way to the files, where its rating becomes a yes or a no. */
record RatedSense(String part, String origin, String gloss, Rating rating) {
    static RatedSense of(Sense own) {
        return new RatedSense(own.part(), own.origin(), own.gloss(), own.offensive() ? Rating.OFFENSIVE : Rating.CLEAN);
    }

    boolean isClean() {
        return rating == Rating.CLEAN;
    }

    RatedSense from(String base) {
        return new RatedSense(part, base, gloss, rating);
    }

    RatedSense rated(Rating other) {
        return new RatedSense(part, origin, gloss, other);
    }

    Sense sense(boolean hidden) {
        return new Sense(part, origin, gloss, hidden);
    }
}
