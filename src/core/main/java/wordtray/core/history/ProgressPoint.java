package wordtray.core.history;

/**
 * A point of the charts of progress: one round, or the mean of a run of them in a long history.
 *
 * @param round the number of its last round, from 1
 * @param everydayShare from 0 to 100
 */
public record ProgressPoint(int round, double score, double everydayShare) {}
