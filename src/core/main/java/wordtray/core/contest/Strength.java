package wordtray.core.contest;

import wordtray.core.words.Tier;

/** How well a computer rival plays. */
public enum Strength {
    BEGINNER(17, 0.15, 0, 0),
    CASUAL(10.5, 0.28, 0.03, 0),
    KEEN(7, 0.42, 0.12, 0),
    EXPERT(4.8, 0.58, 0.3, 0),
    MASTER(3.3, 0.8, 0.55, 0.12);

    /** The usual time to find a word on a fresh board. */
    final double seconds;

    /** How much of a word's chance of being seen is left by each further letter. */
    final double reach;

    private final double uncommon;
    private final double obscure;

    Strength(double seconds, double reach, double uncommon, double obscure) {
        this.seconds = seconds;
        this.reach = reach;
        this.uncommon = uncommon;
        this.obscure = obscure;
    }

    /** The share of a tier's words that such a player knows. */
    double vocabulary(Tier tier) {
        return switch (tier) {
            case EVERYDAY -> 1;
            case UNCOMMON -> uncommon;
            case OBSCURE -> obscure;
        };
    }
}
