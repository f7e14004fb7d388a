package wordtray.core.round;

import java.time.Duration;

/**
 * A word that the player entered in a round.
 *
 * @param at how long the round had been running
 */
public record Entry(Ruling ruling, Duration at) {}
