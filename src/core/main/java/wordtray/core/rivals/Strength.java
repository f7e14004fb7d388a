package wordtray.core.rivals;

import wordtray.core.words.Tier;

/** How well a computer rival plays, and in what way. */
public enum Strength {
    /** Picks off short words, one by one. */
    BEGINNER(14.5, 200, 0.2, 0.12, 0, 0),
    /** Starts quickly, and soon fades. */
    CASUAL(5.9, 45, 0.45, 0.28, 0.03, 0),
    /** Follows each word to its relatives, so its words come in bursts. */
    KEEN(8.8, 200, 0.95, 0.42, 0.12, 0),
    /** Passes over short words for long ones. */
    EXPERT(5.3, 200, 0.3, 1.25, 0.3, 0),
    /** Knows obscure words, and hardly tires. */
    MASTER(4.0, 1200, 0.55, 0.8, 0.55, 0.12);

    /** The usual time to find a word on a fresh board. */
    final double seconds;

    /** After so many seconds, a word takes twice the time that it took at first. */
    final double stamina;

    /** The chance of looking for a relative of the last word. */
    final double runChance;

    /** How much of a word's chance of being seen is left by each further letter. */
    final double reach;

    private final double uncommon;
    private final double obscure;

    Strength(double seconds, double stamina, double runChance, double reach, double uncommon, double obscure) {
        this.seconds = seconds;
        this.stamina = stamina;
        this.runChance = runChance;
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
